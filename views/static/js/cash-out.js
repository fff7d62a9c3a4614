// Adds the counts up as they are typed. The server adds them up again, and its sum is the one that counts.

const form = document.querySelector(".ledger-counter")?.closest("form");
const sum = document.querySelector("output[data-expected]");

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function inputs(parent, selector) {
  return [...parent.querySelectorAll("input")].filter((input) => input.matches(selector));
}

/** @param {number} cents */
function decimal(cents) {
  return (cents / 100).toFixed(2);
}

/**
 * Keeps a total and its colours in step: whichever was typed last decides.
 * @param {HTMLInputElement} typed
 */
function follow(typed) {
  const counter = typed.closest(".ledger-counter");
  if (!counter) return;
  const piles = inputs(counter, "[data-chip]");
  if (!piles.includes(typed)) {
    for (const pile of piles) pile.value = "";
    return;
  }
  const cents = piles.reduce((total, pile) => total + Number(pile.value) * Number(pile.dataset.chip), 0);
  const known = Number.isInteger(cents) && piles.some((pile) => pile.value.trim() !== "");
  for (const total of inputs(counter, "[data-total]")) total.value = known ? decimal(cents) : "";
}

function showSum() {
  if (!(sum instanceof HTMLElement && form instanceof HTMLElement)) return;
  const totals = inputs(form, "[data-total]");
  const typed = totals.filter((total) => total.value.trim() !== "");
  const counted = typed.reduce((cents, total) => cents + Math.round(Number(total.value.replace(",", ".")) * 100), 0);
  const off = counted - Number(sum.dataset.expected);
  const sign = form.dataset.currency ?? "";
  let text = `Counted: ${sign}${decimal(counted)}`;
  if (typed.length < totals.length) text += " so far.";
  else if (off === 0) text += ", which adds up.";
  else text += `, which is ${sign}${decimal(Math.abs(off))} ${off > 0 ? "over" : "short"}.`;
  sum.textContent = typed.length === 0 || Number.isNaN(counted) ? "" : text;

  // A verdict on the saved counts says nothing about others.
  const shown = inputs(form, "[name=surplus]")[0]?.value ?? "0.00";
  document.getElementById("verdict")?.toggleAttribute("hidden", typed.length === totals.length && decimal(off) !== shown);
}

function showRemedy() {
  const chosen = inputs(document, "[name=remedy]:checked")[0]?.value;
  for (const part of document.querySelectorAll("[data-remedy]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-remedy") !== chosen);
  }
}

form?.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) follow(target);
  showSum();
  showRemedy();
});

document.querySelector("[data-agree]")?.addEventListener("click", () => {
  for (const total of inputs(document, "[data-total]")) {
    if (total.value.trim() === "") total.value = total.closest("[data-app]")?.getAttribute("data-app") ?? "";
  }
  showSum();
});

showSum();
showRemedy();
