// Sends the "Who wins?" form in the background, so that quick taps all land, in order, and the page stays put.

import { patch } from "./patch.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("who-wins"));
const offline = /** @type {HTMLElement} */ (form.querySelector(".who-offline"));

/** Each tap waits for the one before it, because it is sent with the sheet that the last one made. @type {[string, string][]} */
const taps = [];
/** The controls that were changed after the latest request was sent. @type {Set<EventTarget | null>} */
const ahead = new Set();
let typedRank = "";

form.addEventListener("input", ({ target }) => ahead.add(target));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  tap(button instanceof HTMLButtonElement ? [button.name, button.value] : ["", ""]);
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("input[type=text], select"))) return;
  if (key === "Backspace") tap(["do", "undo"]);
  if (typedRank && /^[cdhs]$/i.test(key)) tap(["card", typedRank + key]);
  typedRank = /^[02-9tjqka]$/i.test(key) ? key.replace("0", "t") : "";
});

/** @param {[string, string]} field */
function tap(field) {
  if (taps.push(field) === 1) void sendAll();
}

async function sendAll() {
  offline.hidden = true;
  try {
    for (; taps.length > 0; taps.shift()) {
      await send(taps[0]);
      if (taps[0][0]) reveal();
    }
  } catch (error) {
    taps.length = 0;
    offline.textContent = `That tap did not arrive. ${error instanceof TypeError ? "Check the wifi, then tap again." : String(error)}`;
    offline.hidden = false;
  }
}

/** @param {[string, string]} field */
async function send([name, value]) {
  const query = new URLSearchParams();
  ahead.clear();
  for (const [key, entry] of new FormData(form)) query.append(key, String(entry));
  if (name) query.append(name, value);
  const address = `${location.pathname}?${query}`;
  const reply = await fetch(address);
  const text = await reply.text();
  if (!reply.ok) throw text;
  history.replaceState(null, "", address);
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(form.id);
  if (fresh) patch(form, fresh, ahead);
}

/** Scrolls as much of the table as fits out from behind the pad, the next place first; or else brings the ruling into sight. */
function reveal() {
  const [next, table, pad] = [".card.next", ".who-table", ".who-pad"].map((part) => form.querySelector(part)?.getBoundingClientRect());
  if (!next || !table || !pad) {
    form.querySelector(".who-answer > *")?.scrollIntoView({ block: "nearest" });
    return;
  }
  const margin = 16;
  const floor = innerHeight - pad.height - margin;
  const forTable = Math.max(0, Math.min(table.top - margin, table.bottom - floor));
  scrollBy(0, Math.min(Math.max(forTable, next.bottom - floor), next.top - margin));
}

// Without this script every tap would load the page anew, and a reload still does.
if (new URLSearchParams(location.search).has("at")) reveal();
