// The card pad: which card the next tap fills, and showing taps before the server has them.

import { all, one, the } from "./table-dom.js";
import { unsaved } from "./table-queue.js";

/** The waiting card that was tapped to be entered out of turn. */
let aimed = "";
/** The rank typed so far. */
let typed = "";
let scrolling = 0;

/** @param {import("./table-queue.js").Tap} tap @param {string} name */
const field = (tap, name) => tap.fields.find(([key]) => key === name)?.[1];

/** @param {import("./table-queue.js").Tap} tap */
export const entersCard = (tap) => tap.action === "/table/answer" && field(tap, "card") !== undefined;

/** @param {string} slot */
const place = (slot) => one(`[data-slot="${slot}"]`);

/** @param {string} card */
export const keyFor = (card) => one(`#table-pad [value="${card}"]`);

/** Lays the unsaved cards over what the server last showed. */
function guess() {
  const { slots = "", taken = "" } = the(".table-scene").dataset;
  let waiting = slots.split(" ").filter(Boolean);
  const gone = new Set(taken.split(" "));
  /** @type {Map<string, string>} */
  const filled = new Map();
  for (const tap of unsaved.filter(entersCard)) {
    const slot = field(tap, "slot") ?? waiting[0], card = field(tap, "card") ?? "";
    if (!waiting.includes(slot) || gone.has(card)) continue;
    filled.set(slot, card);
    if (keyFor(card)) gone.add(card);
    // A player who has begun to show goes on, as the referee will ask.
    const his = (/** @type {string} */ other) => Number(place(other)?.parentElement === place(slot)?.parentElement);
    waiting = waiting.filter((other) => other !== slot).sort((a, b) => his(b) - his(a));
  }
  const next = waiting.includes(aimed) ? aimed : waiting[0];
  return { filled, gone, next, asked: slots.split(" ")[0] };
}

/** The card that the next tap fills, unless the screen has run out of them. */
export const nextSlot = () => guess().next;

export function takeSlot() {
  const next = nextSlot();
  aimed = "";
  return next;
}

/** @param {string} slot */
export function aim(slot) {
  aimed = slot;
  paint();
}

export function paint() {
  const { filled, gone, next, asked } = guess();
  for (const old of all(".table-guess")) old.remove();
  for (const key of all("#table-pad .key")) key.setAttribute("aria-disabled", String(gone.has(key.getAttribute("value") ?? "")));
  for (const slot of all("[data-slot]")) {
    const card = filled.get(slot.dataset.slot ?? "");
    slot.firstElementChild?.classList.toggle("next", slot.dataset.slot === next);
    if (card) slot.append(face(card));
  }
  const last = unsaved.filter(entersCard).pop();
  if (last) one(".table-undo .table-what")?.before(make("span", "table-guess table-what", last.label));
  const target = next ? place(next) : null;
  if (asked) for (const seat of all(".table-place")) seat.classList.toggle("table-turn", seat.contains(target));
  // A phone's felt can scroll. Waiting for the frame spares a layout.
  cancelAnimationFrame(scrolling);
  scrolling = requestAnimationFrame(() => (target ?? one(".table-turn"))?.scrollIntoView({ block: "nearest" }));
  if (asked && next !== asked) the(".table-say").before(make("p", "table-guess table-next", target ? `Enter ${target.dataset.where}.` : "One moment…"));
}

/** @param {string} card */
function face(card) {
  const key = keyFor(card);
  if (!key && card !== "??") return make("span", "table-guess card joker", "★");
  return make("span", `table-guess card ${key?.parentElement?.className ?? ""}`, key?.textContent ?? "–");
}

/** @param {string} tag @param {string} className @param {string} textContent */
const make = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

/** Presses a key for a rank and then a suit: "as", "td", "10d". @param {string} letter */
export function type(letter) {
  if ("shcd".includes(letter) && typed) {
    const key = all(`.pad [value="${typed}${letter}"]`).find((k) => k.offsetParent && !k.closest("[inert]"));
    // A space typed between two cards must not press the button that was last tapped.
    if (key && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    key?.click();
  }
  typed = "23456789tjqka0".includes(letter) ? letter.replace("0", "t").toUpperCase() : "";
}
