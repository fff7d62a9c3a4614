// Hides what a what-if gave, and its button to amend, while the fields say something else.
// The server checks the same, so this only saves a wasted tap.

import { edited } from "./patch.js";

const fields = document.getElementById("what-if-fields");
const outcome = document.getElementById("what-if-outcome");
const untried = document.getElementById("what-if-untried");

if (fields && outcome && untried) {
  const show = () => {
    const changed = [...fields.querySelectorAll("input, select")].some(edited);
    outcome.hidden = changed;
    untried.hidden = !changed;
  };
  fields.addEventListener("input", show);
  fields.addEventListener("change", show);
  addEventListener("pageshow", show); // Back brings the fields back as they were left
}
