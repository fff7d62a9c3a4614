// Keeps the builder true to its form, and its draft safe from a reload or Back.

import { showAddress } from "./address.js";
import { forget, keep, kept, markSaving } from "./games-drafts.js";
import { buttonFor, fieldsOf, keepLive } from "./live-form.js";

const live = /** @type {HTMLElement} */ (document.getElementById("games-live"));
const form = /** @type {HTMLFormElement} */ (live.querySelector("form"));
const resumed = /** @type {HTMLElement} */ (document.getElementById("builder-resumed"));
const opened = fieldsOf(form).get("back") ?? "";
// A rules file is opened from the list of starting points, to which a reload must not go back.
const address = opened.includes("?") ? opened : `${opened}?file`;

const { load } = keepLive(live, {
  request: (body) => fetch(form.action, { method: "POST", body }),
  stays: (button) => button.name === "edit",
  redraw(patch, pressed) {
    const button = pressed && buttonFor(form, pressed);
    const top = button?.closest(".builder-outcome") ? null : button?.getBoundingClientRect().top;
    // A field with the focus keeps its text, and after an edit it may be another item's field.
    if (pressed && document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    patch();
    keepDraft();
    if (pressed && typeof top === "number") follow(pressed, top);
  },
});

form.addEventListener("input", keepDraft);

form.addEventListener("submit", ({ submitter, defaultPrevented }) => {
  if (!defaultPrevented && submitter?.hasAttribute("data-saves")) markSaving(address);
});

resumed.querySelector("button")?.addEventListener("click", () => {
  forget(address);
  location.reload();
});

function keepDraft() {
  keep(address, fieldsOf(form));
}

/**
 * Keeps the button that was tapped under the finger, so that it can be tapped
 * again. One that went with its item gives way to the row that stands in its place.
 * @param {import("./live-form.js").Press} pressed
 * @param {number} top where it was
 */
function follow(pressed, top) {
  const same = buttonFor(form, pressed) ?? document.getElementById(`part-${live.dataset.touched}`)?.querySelector("button:enabled");
  if (!(same instanceof HTMLElement)) return;
  scrollBy(0, same.getBoundingClientRect().top - top);
  same.focus({ preventScroll: true });
}

markSaving("");
const draft = kept(address);
if (live.hasAttribute("data-sent")) {
  showAddress(address);
  keepDraft();
} else if (draft) {
  resumed.hidden = false;
  void load(draft);
}
