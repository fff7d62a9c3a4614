// The panel that lies over the table for rebuys, seats and repairs. It is fetched when it is wanted.

import { banner, one, the } from "./table-dom.js";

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
  if (shown) mend(sheet, Object.assign(document.createElement("div"), { innerHTML: html }));
  else sheet.innerHTML = html;
  shown = html;
  if (!sheet.open) sheet.show();
  the(".table").inert = true;
  if (!sheet.contains(document.activeElement)) one("h2", sheet)?.focus();
}

/**
 * Makes an element's children like another's, keeping those that are still the
 * same control: replacing a field would lose its text and close a tablet's keyboard.
 * @param {Element} old
 * @param {Element} fresh
 */
function mend(old, fresh) {
  const kept = [...old.childNodes], wanted = [...fresh.childNodes];
  for (const spare of kept.slice(wanted.length)) spare.remove();
  wanted.forEach((node, i) => {
    const was = kept[i];
    if (!was) old.append(node);
    else if (was instanceof Element && node instanceof Element && was.cloneNode().isEqualNode(node.cloneNode())) mend(was, node);
    else was.replaceWith(node);
  });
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
