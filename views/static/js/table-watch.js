// A phone that watches. Every phone gets the same views; which player's night it shows is its own affair.

import { redraw } from "./patch.js";
import { all, announce, banner, the } from "./table-dom.js";
import { follow } from "./table-stream.js";

const tenYears = 10 * 365 * 24 * 60 * 60;

function showOwnNight() {
  const me = /(?:^|; )me=(\d+)/.exec(document.cookie)?.[1];
  for (const night of all("[data-own]")) night.hidden = night.dataset.own !== me;
  for (const choice of /** @type {HTMLInputElement[]} */ (all("input[name=me]"))) choice.checked = choice.value === me;
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "me") return;
  document.cookie = `me=${target.value}; path=/watch; max-age=${tenYears}; samesite=lax`;
  showOwnNight();
});

showOwnNight();
follow("/watch/stream", {
  foreground(html) {
    redraw(the("#table-foreground"), html);
    announce();
  },
  background(html) {
    redraw(the("#table-background"), html);
    showOwnNight();
  },
}, (trouble) => banner("link", trouble));
