// Unsaved games, kept in this tab under the address at which the builder was opened.

const saving = "draft being saved";

/** @param {string} address */
const keyOf = (address) => `draft ${address}`;

/**
 * @param {string} address
 * @param {URLSearchParams} fields
 */
export function keep(address, fields) {
  sessionStorage.setItem(keyOf(address), String(fields));
}

/** @param {string} address */
export function kept(address) {
  const query = sessionStorage.getItem(keyOf(address));
  return query === null ? null : new URLSearchParams(query);
}

/** @param {string} address */
export function forget(address) {
  sessionStorage.removeItem(keyOf(address));
}

/**
 * Notes which draft is on its way to be saved. It is kept meanwhile, since it may be refused or never arrive.
 * @param {string} address empty for none
 */
export function markSaving(address) {
  sessionStorage.setItem(saving, address);
}

/** Is for a rules page, which is where a game that has been saved leads. */
export function forgetSaved() {
  forget(sessionStorage.getItem(saving) ?? "");
  markSaving("");
}
