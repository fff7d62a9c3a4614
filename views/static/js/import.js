// Refuses files that are too large or too many before they are sent over the wifi,
// and brings a column that is in doubt into sight.

const form = document.querySelector("form[data-most]");

if (form instanceof HTMLFormElement) {
  const fields = [...form.querySelectorAll("input")].filter((field) => field.type === "file");
  form.addEventListener("change", () => {
    const files = fields.flatMap((field) => [...(field.files ?? [])]);
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const tooLarge = size > Number(form.dataset.most) ? form.dataset.tooLarge : "";
    const tooMany = files.length > Number(form.dataset.mostFiles) ? form.dataset.tooMany : "";
    fields[0]?.setCustomValidity(tooLarge || tooMany || "");
    form.reportValidity();
  });
}

const doubted = document.querySelector(".import-doubted");
const scroller = doubted?.closest(".scroller");

if (doubted && scroller) {
  new ResizeObserver(() => {
    scroller.scrollLeft += doubted.getBoundingClientRect().right - scroller.getBoundingClientRect().right;
  }).observe(scroller);
}
