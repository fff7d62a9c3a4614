// The panel that lies over the table for rebuys, seats and repairs. It is fetched when it is wanted.

import { redraw } from "./patch.js";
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
  sheet.setAttribute("aria-busy", "true");
  const answer = await fetch(address).then(async (reply) => ({ ok: reply.ok, text: await reply.text() })).catch(() => null);
  if (mine !== asked) return;
  sheet.removeAttribute("aria-busy");
  if (answer?.text === shown) return;
  if (answer?.ok) {
    draw(answer.text);
  } else if (!shown || answer) {
    if (!shown) banner("refusal", answer?.text ?? "That cannot be opened until the link is back.");
    close();
  }
}

/** Draws the sheet, and says so with a "drawn" event. @param {string} html */
function draw(html) {
  if (!shown) redraw(sheet, ""); // nothing typed in one sheet passes to the next
  redraw(sheet, html);
  shown = html;
  if (!sheet.open) sheet.show();
  the(".table").inert = true;
  if (!sheet.contains(document.activeElement)) one("h2", sheet)?.focus();
  sheet.dispatchEvent(new Event("drawn"));
}

/** Closes the sheet, and says so with a "shut" event. */
export function close() {
  if (!address) return;
  address = shown = "";
  asked++;
  sheet.close();
  sheet.removeAttribute("aria-busy");
  redraw(sheet, "");
  the(".table").inert = false;
  opener?.focus();
  sheet.dispatchEvent(new Event("shut"));
}
