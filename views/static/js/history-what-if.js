// Hides what a what-if gave, and its button to amend, while the fields say something else.
// The server checks the same, so this only saves a wasted tap.

const fields = document.getElementById("what-if-fields");
const outcome = document.getElementById("what-if-outcome");
const untried = document.getElementById("what-if-untried");

if (fields && outcome && untried) {
  const show = () => {
    const changed = [...fields.querySelectorAll("input, option")].some(isChanged);
    outcome.hidden = changed;
    untried.hidden = !changed;
  };
  fields.addEventListener("input", show);
  fields.addEventListener("change", show);
  addEventListener("pageshow", show); // Back brings the fields back as they were left
}

/** @param {Element} control */
function isChanged(control) {
  if (control instanceof HTMLOptionElement) {
    const drawn = control.closest("select")?.querySelector("option[selected]") ?? control.closest("select")?.options[0];
    return control.selected !== (control === drawn);
  }
  return control instanceof HTMLInputElement && (control.checked !== control.defaultChecked || control.value !== control.defaultValue);
}
