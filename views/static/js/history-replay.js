// Steps the replayer without loading the page again. It counts the steps itself,
// so that quick taps all count even while a drawing is on its way.

import { showAddress } from "./address.js";
import { patch } from "./patch.js";

const form = document.querySelector("form[data-stops]");
const slider = form?.querySelector('input[type="range"]');
if (form instanceof HTMLFormElement && slider instanceof HTMLInputElement) replay(form, slider);

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} slider
 */
function replay(form, slider) {
  const numbers = (text = "") => text.split(" ").map(Number);
  const stops = numbers(form.dataset.stops);
  const streets = numbers(form.dataset.streets);
  let step = Number(slider.defaultValue);
  let loading = new AbortController();

  /** @type {Record<string, () => number>} */
  const moves = {
    back: () => Math.max(step - 1, 0),
    next: () => Math.min(step + 1, stops.length - 1),
    "street-back": () => streets.filter((end) => end < step).pop() ?? step,
    "street-next": () => streets.find((end) => end > step) ?? step,
  };

  /** @param {number} to */
  async function show(to) {
    if (to === step) return;
    step = to;
    slider.value = String(step);
    for (const button of form.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", String(moves[button.dataset.move ?? ""]() === step));
    }
    const address = `${form.getAttribute("action")}?at=${stops[step]}`;
    loading.abort();
    const { signal } = (loading = new AbortController());
    try {
      const reply = await fetch(address, { signal });
      if (!reply.ok) return say(await reply.text());
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      for (const id of ["history-stage", "history-caption"]) {
        const old = document.getElementById(id), fresh = page.getElementById(id);
        if (old && fresh) patch(old, fresh);
      }
      showAddress(address);
    } catch {
      if (!signal.aborted) say("The server could not be reached, so the table is not at this step. Try again.");
    }
  }

  form.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    void show(moves[button.dataset.move ?? ""]());
  });

  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    const inMenu = event.target instanceof Element && event.target.closest(".menu");
    if (!move || inMenu || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void show(moves[event.shiftKey ? `street-${move}` : move]());
  });

  slider.addEventListener("input", () => void show(slider.valueAsNumber));
  slider.value = String(step);
  slider.hidden = false;
}

/** @param {string} text */
function say(text) {
  document.querySelector(".history-said")?.replaceChildren(text);
}
