// Moves a link's secret from the address into the form, so that it is sent only in a body.

import { showAddress } from "./address.js";

const form = document.getElementById("join");
const code = form?.querySelector("input[name=code]");

function takeSecret() {
  if (!(form instanceof HTMLFormElement && code instanceof HTMLInputElement) || location.hash.length < 2) return;
  code.value = location.hash.slice(1);
  code.closest("label")?.setAttribute("hidden", "");
  if (form.hasAttribute("data-familiar")) form.querySelector("button")?.click();
}

// Until then the address stays whole, so that a reload or "open in my browser" still works.
form?.addEventListener("submit", () => showAddress(location.pathname));
addEventListener("hashchange", takeSecret);
takeSecret();
