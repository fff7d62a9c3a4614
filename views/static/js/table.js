// The screen on the table: every form becomes a queued tap, and every answer a new view.

import { redraw } from "./patch.js";
import { all, announce, banner, moment, one, reactionTime, shownMoment, the } from "./table-dom.js";
import "./table-awake.js";
import * as amounts from "./table-amounts.js";
import * as pad from "./table-pad.js";
import * as queue from "./table-queue.js";
import * as sheets from "./table-sheet.js";
import { follow } from "./table-stream.js";
import "./table-touch.js";

/** @typedef {import("./table-queue.js").Tap} Tap */

const gotThereFirst = "Another device got there first, so yours was not recorded.";

const main = the(".table");
let shown = "";
let linkTrouble = "";
let withheld = 0;
/** Whether another device has changed the prompt, while withheld. One that our own tap brings is no surprise. */
let surprised = false;
/** The newest view that the stream brought while taps were unsaved. @type {[string, number] | null} */
let heldBack = null;
/** Refused taps that go again once the open sheet has cured the cause. @type {Tap[]} */
let carried = [];
/** The prompt that they were refused at. They mean nothing at any other. */
let carriedFrom = "";
/** The form of each unsaved tap that was made in the sheet. @type {WeakMap<Tap, HTMLFormElement>} */
const sheetForms = new WeakMap();

const scene = () => the(".table-scene").dataset;
const asking = () => the(".table-dock").dataset.about ?? "";

/** @param {string} html @param {number} at */
function show(html, at) {
  if (moment(html, at) <= shownMoment()) return;
  main.dataset.position = String(at);
  if (html === shown) return;
  const view = the("#table-view"), byKeyboard = one(":focus-visible", view);
  shown = html;
  redraw(view, html);
  main.classList.toggle("table-padded", one(".table-for-pad", view) !== null);
  if (byKeyboard && byKeyboard !== document.activeElement) the(".table-say").focus();
  announce();
  sheets.refresh();
  paint();
}

/** Asks for this device's own view, which unlike the stream's may hold private cards. */
async function fetchView() {
  const known = Number(main.dataset.position);
  const answer = await fetch("/table/view").then(async (reply) => ({ reply, html: await reply.text() })).catch(() => null);
  if (!answer?.reply.ok) return;
  const at = Number(answer.reply.headers.get("Table-Position"));
  if (at < known) location.reload(); // the log is shorter than it was, so a backup has been restored
  else arrive(answer.html, at);
}

/** Takes a view that is not the answer to a tap of ours. @param {string} html @param {number} at */
function arrive(html, at) {
  if (queue.unsaved.length) {
    heldBack = [html, at];
    return;
  }
  const { version } = scene(), asked = asking(), slot = pad.nextSlot();
  show(html, at);
  // A phone that shows leaves the night as it was, but may send the pad on to another player's cards.
  const moved = scene().version !== version, padMoved = pad.nextSlot() !== slot;
  if (!moved && !padMoved) return;
  if (moved && asking() !== asked && (carried.length || one('[action="/table/answer"]', sheets.sheet))) {
    sheets.close(); // it was about a prompt that has gone
    banner("refusal", gotThereFirst);
  }
  surprised ||= padMoved || asking() !== asked;
  clearTimeout(withheld);
  withheld = setTimeout(() => {
    withheld = 0;
    surprised = false;
    paint();
  }, reactionTime);
  paint();
}

function paint() {
  const { unsaved, trouble } = queue;
  // Cards can be tapped ahead of the server. After anything else, the screen cannot know what comes next.
  const blind = !unsaved.every(pad.entersCard);
  for (const part of all(".table-dock, .table-pad")) part.inert = blind || surprised;
  for (const part of all(".table-undo")) part.inert = blind || withheld !== 0;
  for (const button of all(".table-panel-body button", sheets.sheet)) button.inert = withheld !== 0;
  for (const form of all("form:not([data-stay])", sheets.sheet)) form.inert = unsaved.some((tap) => sheetForms.has(tap));
  if (!unsaved.length) for (const button of all(".table-pressed")) button.classList.remove("table-pressed");
  main.setAttribute("aria-busy", String(unsaved.length > 0));
  pad.paint();
  amounts.paint();
  const why = trouble || linkTrouble;
  banner("link", why && unsaved.length ? `${why} Not saved yet: ${names(unsaved)}.` : why);
}

/** @param {Tap[]} taps */
const names = (taps) => taps.map((tap) => tap.label).join(", ");

/** @param {Tap} tap */
const add = (tap) => queue.add(tap, scene().version ?? "");

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
function tapOf(form, button) {
  const tap = queue.tapOf(form, button, scene().night ?? "");
  const slot = form.id === "table-pad" && pad.takeSlot();
  if (slot) tap.fields.push(["slot", slot]);
  return tap;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  banner("refusal", "");
  if (amounts.takePart(form, event.submitter)) return;
  one(".screen > .notice")?.remove();
  if (form.id !== "table-pad") event.submitter?.classList.add("table-pressed");
  const tap = add(tapOf(form, event.submitter));
  if (!sheets.sheet.contains(form)) return;
  sheetForms.set(tap, form);
  paint();
});

/** Empties the fields of a sheet that stays open, unless something new has been typed meanwhile. @param {Tap} tap */
function clearSent(tap) {
  for (const box of /** @type {HTMLInputElement[]} */ (all("[data-once]", sheets.sheet))) {
    if (tap.fields.some(([name, value]) => name === box.name && value === box.value)) box.value = "";
  }
}

/** Sends refused taps again, unless the cure has moved play on. @param {Tap[]} taps @param {string} version */
function carryOn(taps, version) {
  if (asking() === carriedFrom) for (const tap of taps) queue.add(tap, version);
  else if (taps.length) banner("refusal", `Play has moved on. Not recorded: ${names(taps)}.`);
}

sheets.sheet.addEventListener("drawn", paint);

sheets.sheet.addEventListener("shut", () => {
  if (carried.length > 1) banner("refusal", `Not recorded: ${names(carried)}.`);
  carried = [];
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-forget]")) carried = [];
  // An inert button lets the tap through to the screen behind it.
  if (withheld && target.matches(".table, .table-scene, .table-bar, .table-panel-body :is(div, form)")) banner("refusal", gotThereFirst);
});

document.addEventListener("tap-dropped", () => banner("refusal", "The screen changed under your finger, so that tap was not recorded."));

queue.start({
  saved(tap, reply, html) {
    const form = sheetForms.get(tap);
    const again = form?.matches("[data-carry-on]") ? carried.splice(0) : [];
    if (form?.matches("[data-stay]")) clearSent(tap);
    else if (form) sheets.close();
    show(html, Number(reply.headers.get("Table-Position")));
    carryOn(again, reply.headers.get("Table-Version") ?? "");
    const next = reply.headers.get("Table-Offer");
    if (next) sheets.open(next);
  },
  refused(taps, reply, why) {
    const cure = reply.headers.get("Table-Offer");
    if (cure) {
      carried = [...taps, ...carried];
      carriedFrom = asking();
      sheets.open(cure);
    } else {
      banner("refusal", taps.length > 1 ? `${why} Not recorded: ${names(taps)}.` : why);
    }
    if (reply.headers.get("Refusal") === "stale") fetchView();
  },
  changed() {
    if (heldBack && !queue.unsaved.length) {
      arrive(...heldBack);
      heldBack = null;
    }
    paint();
  },
});

follow("/table/stream", {
  view(html, at) {
    if (moment(html, at) <= shownMoment()) return;
    if (/^<div[^>]* data-veiled/.test(html)) fetchView();
    else arrive(html, at);
  },
}, (trouble) => {
  const back = linkTrouble && !trouble;
  linkTrouble = trouble;
  if (back) queue.send().then(fetchView);
  paint();
});

paint();
