// The screen on the table: every form becomes a queued tap, and every answer a new view.

import { all, announce, banner, one, the } from "./table-dom.js";
import * as pad from "./table-pad.js";
import * as queue from "./table-queue.js";
import * as sheets from "./table-sheet.js";
import { follow } from "./table-stream.js";
import "./table-touch.js";

/** @typedef {import("./table-queue.js").Tap} Tap */

/** How long the answers are withheld once another device has moved the table: a finger may already be on its way. */
const reactionTime = 600;
const gotThereFirst = "Another device got there first, so yours was not recorded.";

const main = the(".table");
let position = Number(main.dataset.position);
let shown = "";
let linkTrouble = "";
let withheld = 0;
/** The newest view that the stream brought while taps were unsaved. @type {[string, number] | null} */
let heldBack = null;
/** Refused taps that go again once the open sheet has cured the cause. @type {Tap[]} */
let carried = [];
/** What to do in the sheet once a tap made there is saved. It returns the taps to carry on with. @type {WeakMap<Tap, () => Tap[] | void>} */
const afterwards = new WeakMap();

const scene = () => the(".table-scene").dataset;

/** @param {string} html @param {number} at */
function show(html, at) {
  if (at <= position) return;
  main.dataset.position = String((position = at));
  if (html === shown) return;
  const view = the("#table-view"), byKeyboard = one(":focus-visible", view);
  view.innerHTML = shown = html;
  if (byKeyboard) the(".table-say").focus();
  announce();
  sheets.refresh();
  paint();
}

/** Asks for this device's own view, which unlike the stream's may hold private cards. */
async function fetchView() {
  const known = position;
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
  const { version } = scene();
  show(html, at);
  if (scene().version === version) return;
  if (one('[action="/table/answer"]', sheets.sheet)) {
    sheets.close(); // it was about a prompt that has gone
    banner("refusal", gotThereFirst);
  }
  clearTimeout(withheld);
  withheld = setTimeout(() => {
    withheld = 0;
    paint();
  }, reactionTime);
  paint();
}

function paint() {
  const { unsaved, trouble } = queue;
  // Cards can be tapped ahead of the server. After anything else, the screen cannot know what comes next.
  const blind = !unsaved.every(pad.entersCard);
  for (const part of all(".table-dock, .table-pad, .table-undo")) part.inert = blind || withheld !== 0;
  for (const form of all("form:not([data-stay])", sheets.sheet)) form.inert = unsaved.some((tap) => afterwards.has(tap));
  if (!unsaved.length) for (const button of all(".table-pressed")) button.classList.remove("table-pressed");
  main.setAttribute("aria-busy", String(unsaved.length > 0));
  pad.paint();
  const why = trouble || linkTrouble;
  banner("link", why && unsaved.length ? `${why} Not saved yet: ${names(unsaved)}.` : why);
}

/** @param {Tap[]} taps */
const names = (taps) => taps.map((tap) => tap.label).join(", ");

/** @param {Tap} tap */
const add = (tap) => queue.add(tap, scene().version ?? "");

/** @param {HTMLFormElement} form @param {HTMLElement | null} button @returns {Tap} */
function tapOf(form, button) {
  /** @type {[string, string][]} */
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  if (button instanceof HTMLButtonElement && button.name) fields.push([button.name, button.value]);
  const slot = form.id === "table-pad" && pad.takeSlot();
  if (slot) fields.push(["slot", slot]);
  const label = button?.getAttribute("aria-label") ?? button?.innerText.replace(/\s+/g, " ") ?? "the picks";
  return { action: button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", fields, label, night: scene().night ?? "" };
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  banner("refusal", "");
  one(".screen > .notice")?.remove();
  if (form.id !== "table-pad") event.submitter?.classList.add("table-pressed");
  const tap = add(tapOf(form, event.submitter));
  if (!sheets.sheet.contains(form)) return;
  afterwards.set(tap, () => (form.matches("[data-stay]") ? clearSent(tap) : leaveSheet(form.matches("[data-carry-on]"))));
  paint();
});

/** Empties the fields of a sheet that stays open, unless something new has been typed meanwhile. @param {Tap} tap */
function clearSent(tap) {
  for (const box of /** @type {HTMLInputElement[]} */ (all("[data-once]", sheets.sheet))) {
    if (tap.fields.some(([name, value]) => name === box.name && value === box.value)) box.value = "";
  }
}

/** @param {boolean} cured */
function leaveSheet(cured) {
  const again = cured ? carried.splice(0) : [];
  sheets.close();
  return again;
}

sheets.sheet.addEventListener("shut", () => {
  if (carried.length > 1) banner("refusal", `Not recorded: ${names(carried)}.`);
  carried = [];
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-forget]")) carried = [];
  // An inert button lets the tap through to the screen behind it.
  if (withheld && target.matches(".table, .table-scene, .table-bar")) banner("refusal", gotThereFirst);
});

queue.start({
  saved(tap, reply, html) {
    const again = afterwards.get(tap)?.() ?? [];
    show(html, Number(reply.headers.get("Table-Position")));
    for (const refused of again) queue.add(refused, reply.headers.get("Table-Version") ?? "");
    const next = reply.headers.get("Table-Offer");
    if (next) sheets.open(next);
  },
  refused(taps, reply, why) {
    const cure = reply.headers.get("Table-Offer");
    if (cure) {
      carried = [...taps, ...carried];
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
    if (at <= position) return;
    if (/^<div[^>]* data-veiled/.test(html)) fetchView();
    else arrive(html, at);
  },
}, (trouble) => {
  const back = linkTrouble && !trouble;
  linkTrouble = trouble;
  if (back) queue.send().then(fetchView);
  paint();
});

// Only a page behind TLS can keep the screen lit, and a browser may still decline.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
paint();
