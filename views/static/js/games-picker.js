// Narrows the list of games as the dealer types, by the same rule as the server's search.

import { all } from "./table-dom.js";

const finder = /** @type {HTMLFormElement} */ (document.getElementById("games-finder"));

finder.addEventListener("input", ({ target }) => {
  // Whoever types a name wants that game, whichever family was tapped before.
  const everyFamily = finder.querySelector('[name="family"][value=""]');
  if (target instanceof HTMLInputElement && target.name === "q" && everyFamily instanceof HTMLInputElement) everyFamily.checked = true;
  narrow();
});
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

// Back brings a page whose fields the browser has filled in again.
addEventListener("pageshow", narrow);

function narrow() {
  const asked = new FormData(finder);
  const family = asked.get("family");
  const terms = String(asked.get("q"))
    .normalize("NFD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  const has = (text = "") => terms.every((term) => text.includes(term));
  const named = all("[data-family] [data-names]").some((tile) => has(tile.dataset.names));
  const shelves = all("[data-family]");
  for (const shelf of shelves) {
    const tiles = all("[data-names]", shelf);
    for (const tile of tiles) tile.hidden = !has(named ? tile.dataset.names : `${tile.dataset.names} ${tile.dataset.keywords}`);
    shelf.hidden = (!!family && family !== shelf.dataset.family) || tiles.every((tile) => tile.hidden);
  }
  for (const usual of all("[data-usual]")) usual.hidden = !!family || terms.length > 0;
  for (const none of all("[data-none]")) none.hidden = shelves.some((shelf) => !shelf.hidden);
}
