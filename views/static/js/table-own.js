// A player's own cards. They stay in this phone's storage, and leave it only to be read out to him or when he shows.

import { all, banner, one, the } from "./table-dom.js";
import { keyFor } from "./table-pad.js";
import { keep, load } from "./table-storage.js";

/**
 * @typedef {"down" | "up" | "shared"} Group
 * @typedef {object} Notes
 * @property {string} deal
 * @property {string[]} slots his down cards, as the referee numbered them when these were last right
 * @property {number} parted how many of those that have gone since he has taken out
 * @property {boolean} reading whether he has asked what he has
 * @typedef {Notes & Record<Group, string[]>} Own
 */

const storageKey = "seat-cards";
/** @type {Group[]} */
const groups = ["down", "up", "shared"];

/** @param {string} deal @returns {Own} */
const fresh = (deal) => ({ deal, slots: [], parted: 0, reading: false, down: [], up: [], shared: [] });

let own = load(storageKey, fresh(""));
/** The group that the pad fills first, or none while it is put away. @type {Group | undefined} */
let aimed;
/** How many of the down cards that he tapped in he no longer holds. */
let owed = 0;
let asked = "";

const places = () => one(".table-places")?.dataset;

/** @param {string} name */
const listed = (name) => places()?.[name]?.split(" ").filter(Boolean) ?? [];

/** How many cards a group takes, unless it grows. @param {Group} group */
const size = (group) => Number(places()?.[group] ?? 0);

/** @param {Group} group */
const grows = (group) => group === "up" && places()?.grows !== undefined;

/** A group's cards, without any that the table has entered meanwhile. @param {Group} group */
function held(group) {
  const entered = listed(group === "shared" ? "taken" : "known");
  return size(group) || grows(group) ? own[group].filter((card) => !entered.includes(card)) : [];
}

/** @param {Group} group */
const room = (group) => size(group) - held(group).length;

/** Down cards are all alike to the referee, so it knows how many he has passed, thrown or turned up, and only he knows which. */
function followCards() {
  const deal = places()?.deal ?? own.deal, slots = listed("slots"), turned = listed("turned");
  if (deal !== own.deal) own = fresh(deal);
  const gone = slots.length ? own.slots.filter((slot) => !slots.includes(slot)).length : 0;
  const kept = gone && gone === own.slots.length ? [] : own.down.filter((card) => !turned.includes(card));
  own.parted += own.down.length - kept.length;
  own.down = kept;
  owed = Math.min(gone - own.parted, kept.length);
  if (owed <= 0) Object.assign(own, { parted: 0, slots: slots.length ? slots : own.slots });
  owed = Math.max(owed, 0, -room("down"), grows("up") ? 0 : -room("up"));
  keep(storageKey, own);
}

/** @param {string} card */
function cardButton(card) {
  const key = keyFor(card), button = Object.assign(document.createElement("button"), { type: "button", value: card });
  button.className = `card ${key?.parentElement?.className ?? "waiting"}`;
  button.textContent = key?.textContent ?? "?";
  button.setAttribute("aria-label", key ? `Take out the ${key.getAttribute("aria-label")}` : "Tap in a card");
  return button;
}

/** The group that the next key fills. */
const next = () => aimed && [aimed, ...groups].find((group) => room(group) > 0 || (group === aimed && grows(group)));

/** @param {Group} group */
function paintGroup(group) {
  const row = the(`[data-group=${group}]`), cards = [...held(group), ...Array(Math.max(room(group), Number(grows(group)))).fill("")];
  row.parentElement?.toggleAttribute("hidden", cards.length === 0);
  const drawn = all("button", row).map((button) => button.getAttribute("value") ?? "");
  if (JSON.stringify(drawn) !== JSON.stringify(cards)) row.replaceChildren(...cards.map(cardButton));
  for (const button of all("button", row)) button.classList.toggle("next", group === next() && button === one(".waiting", row));
}

export function paint() {
  followCards();
  if (!places() || owed || !next()) aimed = undefined;
  the("#table-own").hidden = !places();
  the(".table").classList.toggle("table-padded", aimed !== undefined);
  groups.forEach(paintGroup);
  const gone = [...listed("taken"), ...groups.flatMap(held)];
  for (const key of all("#table-pad .key")) key.setAttribute("aria-disabled", String(gone.includes(key.getAttribute("value") ?? "")));
  all("#table-pad .joker .key").forEach((key, i) => key.toggleAttribute("hidden", i >= Number(places()?.jokers ?? 0)));
  the("#table-hint").textContent = owed ? `Tap the ${owed === 1 ? "card" : `${owed} cards`} that you no longer have face down.` : "";
  the("[data-read]").setAttribute("aria-pressed", String(own.reading));
  read();
}

/** Keeps the answer to "What do I have?" up to date, for as long as he wants it. */
async function read() {
  const body = new URLSearchParams(groups.map((group) => [group, held(group).join(" ")]));
  const wanted = own.reading && places() && !owed && (held("down").length || size("down") === 0);
  const question = wanted ? `${body} ${the(".table-scene").dataset.version}` : "", answer = the("#table-reading");
  if (question === asked) return;
  asked = question;
  if (!question) return answer.replaceChildren();
  const reply = await fetch("/seat/read", { method: "POST", body }).then(async (r) => ({ ok: r.ok, text: await r.text() })).catch(() => null);
  if (asked !== question) return;
  if (reply?.ok) answer.innerHTML = reply.text;
  else answer.textContent = reply?.text ?? "The table cannot be reached.";
  if (!reply) asked = "";
}

/** The cards to show, down cards first. If some are missing it brings out the pad instead, and returns none. */
export function toShow() {
  const cards = [...held("down"), ...held("up")], missing = groups.find((group) => room(group) > 0);
  if (!owed && !missing && cards.length) return cards;
  aimed = missing ?? "up";
  paint();
  return [];
}

/** @param {string} card */
function takeOut(card) {
  aimed = groups.find((group) => own[group].includes(card)) ?? "down";
  own[aimed] = own[aimed].filter((other) => other !== card);
  if (owed) own.parted++;
}

/** @param {string} card */
function press(card) {
  const group = next();
  if (groups.flatMap(held).includes(card)) takeOut(card);
  else if (listed("taken").includes(card)) banner("refusal", "That card is on the table. If you hold it, have the dealer correct that one.");
  else if (group) own[group].push(card);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const group = groups.find((name) => button.closest(`[data-group=${name}]`));
  if (button.matches("#table-pad .key")) press(button.value);
  else if (button.dataset.wrong || (group && button.value)) takeOut(button.dataset.wrong ?? button.value);
  else if (group) aimed = group;
  else if (button.matches("[data-put-away]")) aimed = undefined;
  else if (button.matches("[data-read]")) {
    own.reading = !own.reading;
    if (own.reading && room("down") > 0) aimed = "down";
  } else return;
  paint();
});
