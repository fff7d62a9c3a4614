// The panel that lies over the table for rebuys, seats and repairs. It is fetched when it is wanted.

import { all, banner, one, the } from "./table-dom.js";

export const sheet = /** @type {HTMLDialogElement} */ (the("#table-sheet"));

/** The sheet that is open or on its way, or "". */
let address = "";
let shown = "";
let asked = 0;
/** @type {HTMLElement | null} */
let opener = null;

/** @param {string} wanted */
export function open(wanted) {
  if (!address && document.activeElement instanceof HTMLElement) opener = document.activeElement;
  address = wanted;
  shown = "";
  return refresh();
}

/** Draws the sheet as the table now stands, keeping whatever has been typed into it. */
export async function refresh() {
  if (!address) return;
  const mine = ++asked;
  const answer = await fetch(address).then(async (reply) => ({ ok: reply.ok, text: await reply.text() })).catch(() => null);
  if (mine !== asked || answer?.text === shown) return;
  if (answer?.ok) {
    draw(answer.text);
  } else if (!shown || answer) {
    if (!shown) banner("refusal", answer?.text ?? "That cannot be opened until the link is back.");
    close();
  }
}

/** @param {string} html */
function draw(html) {
  const fields = () => /** @type {HTMLInputElement[]} */ (all("input:not([type=hidden]), select", sheet));
  const before = shown ? fields() : [], focused = document.activeElement;
  sheet.innerHTML = shown = html;
  if (!sheet.open) sheet.show();
  the(".table").inert = true;
  for (const field of fields()) {
    const old = before.find((f) => f.name === field.name && (f.type !== "radio" || f.value === field.value));
    if (!old) continue;
    if (old.type === "radio") field.checked = old.checked;
    else if (old.value !== old.defaultValue) field.value = old.value;
    if (old === focused) field.focus();
  }
  if (!sheet.contains(document.activeElement)) one("h2", sheet)?.focus();
}

/** Closes the sheet, and says so with a "shut" event. */
export function close() {
  if (!address) return;
  address = shown = "";
  asked++;
  sheet.close();
  sheet.replaceChildren();
  the(".table").inert = false;
  opener?.focus();
  sheet.dispatchEvent(new Event("shut"));
}
