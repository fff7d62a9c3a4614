// What every page does: the menu, this device's look, and a few buttons.

import { showAddress } from "./address.js";
import "./ui-taps.js";

const root = document.documentElement;

// A refused form comes back under the address it was posted to. Reloading should show the page, not post again.
if (root.dataset.address) showAddress(root.dataset.address);

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest("[data-look]"))) return;
  root.dataset[target.name] = target.value;
  // The server sets the cookie, because Safari keeps a script's for only a week.
  fetch("/look", { method: "POST", body: new URLSearchParams({ [target.name]: target.value }), keepalive: true })
    .catch((error) => console.warn(`the ${target.name} will not outlive this page`, error));
});

// A tap beside the open menu only closes it: at the table it would otherwise enter a card as well.
addEventListener("click", (event) => {
  const menu = document.querySelector(".menu[open]");
  if (!menu || (event.target instanceof Node && menu.contains(event.target))) return;
  event.preventDefault();
  event.stopPropagation();
  closeMenu();
}, { capture: true });

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest(".menu-sheet :is(a, button)")) closeMenu();
  if (target.closest("[data-print]")) print();
  const copier = target.closest("[data-copy]");
  if (copier instanceof HTMLElement) copy(copier);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeMenu();
});

function closeMenu() {
  document.querySelector(".menu[open]")?.removeAttribute("open");
}

/**
 * Copies the field that the button names. A page on plain http has no
 * navigator.clipboard; where the old command fails too, the text is left selected.
 * @param {HTMLElement} button
 */
function copy(button) {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
}
