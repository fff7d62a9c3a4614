// The "Who wins?" page: its cards can be typed as well as tapped, and the next place is kept in sight.

import { keepLive, visit } from "./live-form.js";

const live = /** @type {HTMLElement} */ (document.getElementById("who-live"));
let typedRank = "";

const { press } = keepLive(live, {
  request: (fields) => visit(location.pathname, fields),
  stays: () => true,
  // A seat's buttons go by its number, which is another player's once one is removed.
  outdated: (button, earlier) => earlier.name === "drop" && button.matches(".who-seat *"),
  redraw(patch, pressed) {
    patch();
    if (pressed) reveal();
  },
});

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey || (target instanceof Element && target.matches("input[type=text], select"))) return;
  if (key === "Backspace") press({ name: "do", value: "undo" });
  if (typedRank && /^[cdhs]$/i.test(key)) press({ name: "card", value: typedRank + key });
  typedRank = /^[02-9tjqka]$/i.test(key) ? key.replace("0", "t") : "";
});

/** Scrolls as much of the table as fits out from behind the pad, the next place first; or else brings the ruling into sight. */
function reveal() {
  const [next, table, pad] = [".card.next", ".who-table", ".who-pad"].map((part) => live.querySelector(part)?.getBoundingClientRect());
  if (!next || !table || !pad) {
    live.querySelector(".who-answer > *")?.scrollIntoView({ block: "nearest" });
    return;
  }
  const margin = 16;
  const floor = innerHeight - pad.height - margin;
  const forTable = Math.max(0, Math.min(table.top - margin, table.bottom - floor));
  scrollBy(0, Math.min(Math.max(forTable, next.bottom - floor), next.top - margin));
}

// Without this script every tap would load the page anew, and a reload still does.
if (new URLSearchParams(location.search).has("at")) reveal();
