// Keeps part of a page true to the form in it. Every change and tap is sent in
// the background, in order, and the page is patched to match the one that comes back.

import { showAddress } from "./address.js";
import { patch } from "./patch.js";

const typingPause = 300;

/**
 * A button as it was when it was tapped, whatever has been drawn in its place since.
 * @typedef {{name: string, value: string}} Press
 */

/**
 * @typedef {object} Page
 * @property {(fields: URLSearchParams) => Promise<Response>} request asks for the page that the fields make
 * @property {(button: HTMLButtonElement) => boolean} stays reports that a button only changes this page
 * @property {(button: HTMLButtonElement, earlier: Press) => boolean} [outdated] reports that a tap still on its way changes what a button means
 * @property {(patch: () => void, pressed: Press | null) => void} [redraw] patches, and does what goes with that
 */

/**
 * @param {HTMLElement} live has an id, and holds a [data-offline] notice; its first form is the one that is sent
 * @param {Page} page
 */
export function keepLive(live, { request, stays, outdated, redraw = (patch) => patch() }) {
  const form = /** @type {HTMLFormElement} */ (live.querySelector("form"));
  /** Each is sent with the form that the one before it made; null is a change of fields. @type {(Press | null)[]} */
  const waiting = [];
  /** A way out of the page that was tapped before the page had caught up. @type {(() => void) | null} */
  let leave = null;
  let changes = 0;
  let typing = 0;

  form.addEventListener("input", ({ target }) => {
    changes++;
    clearTimeout(typing);
    live.setAttribute("aria-busy", "true");
    const typed = target instanceof HTMLInputElement && target.type === "text";
    typing = window.setTimeout(() => press(null), typed ? typingPause : 0);
  });

  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement)) return;
    const { name, value } = button;
    if (waiting.some((earlier) => earlier && outdated?.(button, earlier))) {
      event.preventDefault();
    } else if (button.hidden || stays(button)) {
      event.preventDefault();
      press(button.hidden ? null : { name, value }); // the hidden one is Enter's
    } else if (waiting.some(Boolean)) {
      event.preventDefault();
      leave = () => buttonFor(form, { name, value })?.click();
    }
  });

  // A link's address is drawn from the fields, and so is behind them until the reply.
  live.addEventListener("click", (event) => {
    const tapped = event.target instanceof Element && event.target.closest("a[href]");
    if (!tapped || !live.hasAttribute("aria-busy")) return;
    event.preventDefault();
    const label = tapped.textContent;
    leave = () => {
      const same = [...live.querySelectorAll("a")].find((link) => link.textContent === label);
      if (same) location.assign(same.href);
    };
  });

  /** @param {Press | null} pressed */
  function press(pressed) {
    clearTimeout(typing);
    typing = 0;
    live.setAttribute("aria-busy", "true");
    if (waiting.push(pressed) === 1) void sendAll();
  }

  async function sendAll() {
    try {
      for (; waiting.length > 0; waiting.shift()) await send(waiting[0]);
    } catch (error) {
      waiting.length = 0;
      leave = null;
      report(error);
    }
    if (typing) return;
    live.removeAttribute("aria-busy");
    leave?.();
    leave = null;
  }

  /**
   * The server keeps nothing, so a drawing that lacks a newer change is dropped and asked for again.
   * @param {Press | null} pressed
   */
  async function send(pressed) {
    const sent = changes;
    const fields = fieldsOf(form);
    if (pressed) fields.append(pressed.name, pressed.value);
    const fresh = await draw(fields);
    if (changes !== sent) return send(pressed);
    redraw(() => patch(live, fresh), pressed);
    live.setAttribute("aria-busy", "true");
  }

  /** @param {URLSearchParams} fields */
  async function draw(fields) {
    const reply = await request(fields);
    const text = await reply.text();
    const fresh = reply.ok && new DOMParser().parseFromString(text, "text/html").getElementById(live.id);
    if (!fresh) throw text;
    return fresh;
  }

  /** @param {unknown} error */
  function report(error) {
    const notice = /** @type {HTMLElement} */ (live.querySelector("[data-offline]"));
    notice.textContent = `That change did not arrive. ${error instanceof TypeError ? "Check the wifi, then try again." : String(error)}`;
    notice.hidden = false;
  }

  /**
   * Shows the form with other fields than it has. Nothing in it can be tapped meanwhile.
   * @param {URLSearchParams} fields
   */
  async function load(fields) {
    live.inert = true;
    live.setAttribute("aria-busy", "true");
    try {
      patch(live, await draw(fields));
    } catch (error) {
      report(error);
    }
    live.inert = false;
    live.removeAttribute("aria-busy");
  }

  return { press, load };
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  return fields;
}

/**
 * @param {HTMLFormElement} form
 * @param {Press} pressed
 */
export function buttonFor(form, { name, value }) {
  return [...form.querySelectorAll("button")].find((button) => button.name === name && button.value === value);
}

/**
 * Asks for a page by its address, which then stands for the fields in a reload or a link.
 * @param {string} path
 * @param {URLSearchParams} fields
 */
export async function visit(path, fields) {
  const address = `${path}?${fields}`;
  const reply = await fetch(address);
  if (reply.ok) showAddress(address);
  return reply;
}
