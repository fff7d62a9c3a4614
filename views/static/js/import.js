// Refuses a file that is too large before it is sent over the wifi.

const field = document.querySelector("input[type=file]");

if (field instanceof HTMLInputElement) {
  field.addEventListener("change", () => {
    const tooLarge = (field.files?.[0]?.size ?? 0) > Number(field.dataset.most);
    field.setCustomValidity(tooLarge ? (field.dataset.tooLarge ?? "") : "");
    field.reportValidity();
  });
}
