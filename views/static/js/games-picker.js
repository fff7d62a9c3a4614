// Narrows the list of games as the dealer types, by the same rule as the server's search.

import { all } from "./table-dom.js";

const finder = /** @type {HTMLFormElement} */ (document.getElementById("games-finder"));

finder.addEventListener("input", narrow);
finder.addEventListener("submit", (event) => {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // puts the keyboard away
});

// The level that was chosen here goes along to a game's options.
document.querySelector(".games-level")?.addEventListener("change", ({ target }) => {
  for (const link of document.querySelectorAll(".games-more")) {
    if (link instanceof HTMLAnchorElement && target instanceof HTMLInputElement) link.search = `level=${target.value}`;
  }
});

function narrow() {
  const asked = new FormData(finder);
  const family = asked.get("family");
  const terms = String(asked.get("q"))
    .toLowerCase()
    .split(/\s+/)
    .map((term) => term.replace(/[^\p{L}\p{N}]/gu, ""))
    .filter(Boolean);
  const shelves = all("[data-family]");
  for (const shelf of shelves) {
    const tiles = all("[data-keywords]", shelf);
    for (const tile of tiles) tile.hidden = !terms.every((term) => tile.dataset.keywords?.includes(term));
    shelf.hidden = (!!family && family !== shelf.dataset.family) || tiles.every((tile) => tile.hidden);
  }
  for (const usual of all("[data-usual]")) usual.hidden = !!family || terms.length > 0;
  for (const none of all("[data-none]")) none.hidden = shelves.some((shelf) => !shelf.hidden);
}
