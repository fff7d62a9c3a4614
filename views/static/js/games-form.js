// Keeps a rules page or the builder true to its form: every change is sent in the
// background, and the page is patched to match the one that comes back.

import { patch } from "./patch.js";

const live = /** @type {HTMLElement} */ (document.getElementById("games-live"));
const form = /** @type {HTMLFormElement} */ (live.querySelector("form"));
const typingPause = 300;

/**
 * What is waiting to be sent: a button, or null for a change of fields. A
 * button's value is read only in its turn, after earlier edits have renumbered it.
 * @type {(HTMLButtonElement | null)[]}
 */
const waiting = [];
/** Controls that have changed since the form was last sent, and so are ahead of the reply. @type {Set<EventTarget | null>} */
const ahead = new Set();
let typing = 0;

form.addEventListener("input", ({ target }) => {
  ahead.add(target);
  clearTimeout(typing);
  live.setAttribute("aria-busy", "true");
  const typed = target instanceof HTMLInputElement && target.type === "text";
  typing = window.setTimeout(() => enqueue(null), typed ? typingPause : 0);
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  const edits = button instanceof HTMLButtonElement && button.name === "edit";
  if (!edits && !button?.hidden) return; // dealing, saving and exporting leave the page
  event.preventDefault();
  enqueue(edits ? button : null);
});

/** @param {HTMLButtonElement | null} button */
function enqueue(button) {
  clearTimeout(typing);
  typing = 0;
  live.setAttribute("aria-busy", "true");
  if (waiting.push(button) === 1) void sendAll();
}

async function sendAll() {
  try {
    for (; waiting.length > 0; waiting.shift()) await send(waiting[0]);
  } catch (error) {
    waiting.length = 0;
    const notice = /** @type {HTMLElement} */ (live.querySelector("[data-offline]"));
    notice.textContent = `That change did not arrive. ${error instanceof TypeError ? "Check the wifi, then try again." : String(error)}`;
    notice.hidden = false;
  }
  if (!typing) live.removeAttribute("aria-busy");
}

/** @param {HTMLButtonElement | null} button */
async function send(button) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  if (button) fields.append(button.name, button.value);
  ahead.clear();

  const reply = await (live.dataset.ask ? ask(live.dataset.ask, fields) : fetch(form.action, { method: "POST", body: fields }));
  const text = await reply.text();
  const fresh = reply.ok && new DOMParser().parseFromString(text, "text/html").getElementById(live.id);
  if (!fresh) throw text;
  if (!button && ahead.size > 0) return; // a newer change is about to be sent, and this drawing lacks it
  const top = button?.getBoundingClientRect().top;
  patch(live, fresh, ahead);
  live.setAttribute("aria-busy", "true");
  if (button && top !== undefined) follow(button, fields.get("edit")?.split(" ")[0] ?? "", top);
}

/**
 * Keeps the button that was tapped under the finger, so that it can be tapped
 * again: the same one after an addition, and the moved item's after a move.
 * @param {HTMLButtonElement} button
 * @param {string} verb
 * @param {number} top where it was
 */
function follow(button, verb, top) {
  const item = document.getElementById(`part-${live.dataset.touched}`);
  const same = verb === "insert" ? button : item?.querySelector(`:scope > .builder-edits > [data-verb="${verb}"]`);
  if (!(same instanceof HTMLElement) || !same.isConnected) return;
  scrollBy(0, same.getBoundingClientRect().top - top);
  same.focus({ preventScroll: true });
}

/**
 * Asks for a rules page by its address, which then stands for the choice in a reload or a link.
 * @param {string} path
 * @param {URLSearchParams} fields
 */
function ask(path, fields) {
  for (const name of ["command", "version", "back", "game"]) fields.delete(name);
  history.replaceState(null, "", `${path}?${fields}`);
  return fetch(location.href);
}
