// Offers the time zones that the browser knows, and this device's own in one tap.

const field = document.querySelector("input[name=zone]");
const offer = document.querySelector("[data-own-zone]");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

if ("supportedValuesOf" in Intl) {
  document.getElementById("zones")?.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
}

if (field instanceof HTMLInputElement && offer instanceof HTMLElement && own && own !== field.value) {
  offer.textContent = `Use this device's: ${own}`;
  offer.hidden = false;
  offer.addEventListener("click", () => {
    field.value = own;
    offer.hidden = true;
  });
}
