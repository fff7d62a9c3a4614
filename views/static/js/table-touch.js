// What a finger or a key means, short of sending anything.

import { all, one } from "./table-dom.js";
import * as pad from "./table-pad.js";
import * as sheets from "./table-sheet.js";

/** How long the spot just tapped stays covered. */
const doubleTap = 350;
const shieldRadius = 24;

/** The tap whose spot was last covered. @type {MouseEvent | undefined} */
let shielded;
/** Whether the latest touch came down there in that time. */
let bounced = false;

/**
 * Covers the spot, so that the second half of a double tap cannot land on
 * whatever takes the button's place: the next player's "Call", or the next prompt.
 * @param {MouseEvent} click
 */
function shield(click) {
  if (click.detail === 0) return; // a key, not a finger
  shielded = click;
  const cover = Object.assign(document.createElement("div"), { className: "table-shield" });
  cover.style.left = `${click.clientX}px`;
  cover.style.top = `${click.clientY}px`;
  document.body.append(cover);
  setTimeout(() => cover.remove(), doubleTap);
}

// A tablet that is busy drawing may hear of the second half only once the cover has gone, so go by when it was made.
addEventListener("pointerdown", ({ clientX, clientY, timeStamp }) => {
  bounced = shielded !== undefined && timeStamp - shielded.timeStamp < doubleTap &&
    Math.hypot(clientX - shielded.clientX, clientY - shielded.clientY) <= shieldRadius;
}, { capture: true });

addEventListener("click", (click) => {
  if (!bounced || click.detail === 0) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}, { capture: true });

/**
 * A seat, or the middle of the table, is one big button. What it does depends on where it was hit.
 * @param {HTMLElement} button
 * @param {Element} hit
 */
function tapOnFelt(button, hit) {
  const wrong = hit.closest("[data-fix]")?.getAttribute("data-fix");
  const waiting = hit.closest("[data-slot]") ?? (hit.closest(".table-plate") ? null : one("[data-slot]", button));
  const pick = all(`.table-dock ${wrong ? `[name=slots][value="${wrong}"]` : `[data-for-seat="${button.dataset.seat}"]`}`).find((control) => control.offsetParent);
  if (pick?.closest("[inert]")) return;
  if (pick) pick.click();
  else if (wrong) sheets.open(`/table/sheets/card?slot=${wrong}`);
  else if (waiting) pad.aim(waiting.getAttribute("data-slot") ?? "");
  else sheets.open(button.dataset.sheet ?? "");
}

document.addEventListener("click", (click) => {
  const hit = click.target;
  if (!(hit instanceof Element)) return;
  const button = hit.closest("button");
  const picker = hit.closest("[data-picker]");
  // The level that was chosen at the table goes along to the picker.
  if (picker instanceof HTMLAnchorElement) picker.search = `level=${one(".table-deal [name=level]:checked")?.getAttribute("value")}`;
  if (button || hit.closest("[data-when-full] label")) shield(click);
  if (hit === sheets.sheet || button?.matches("[data-close]")) sheets.close();
  else if (button?.closest(".table-felt")) tapOnFelt(button, hit);
  else if (button?.dataset.sheet) sheets.open(button.dataset.sheet);
});

// A pick never holds more than it may, and a prompt that wants an exact number is answered as soon as it has them.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const group = target.closest("[data-most]");
  if (!group) return;
  const room = (/** @type {Element} */ g) => Number(g.getAttribute("data-most")) - all(":checked", g).length;
  const spare = all(":checked", group).find((box) => box !== target);
  if (room(group) < 0 && spare instanceof HTMLInputElement) spare.checked = false;
  const form = target.form;
  if (!form?.matches("[data-when-full]") || all("[data-most]", form).some((g) => room(g) !== 0)) return;
  form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true })); // the screen's own script sends it
});

document.addEventListener("keydown", (press) => {
  const key = press.key?.toLowerCase() ?? "";
  if (key === "escape") sheets.close();
  if (press.target instanceof Element && press.target.matches("input:not([type=radio], [type=checkbox]), select")) return;
  if (press.ctrlKey || press.metaKey) {
    if (key === "z" && !sheets.sheet.open) one(`.table-undo:not([inert]) ${press.shiftKey ? ".table-redo" : "button:not(.table-redo)"}`)?.click();
  } else if (key.length === 1 && !press.repeat) {
    pad.type(key);
  }
});
