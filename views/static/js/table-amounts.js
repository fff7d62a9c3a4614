// The forms that are ticked and then sent: a round in one go, a payment, a choice of players. They show what the next tap will mean.

import { all, one } from "./table-dom.js";

/** @param {string} selector @param {ParentNode} within */
const boxes = (selector, within) => /** @type {HTMLInputElement[]} */ (all(selector, within));

/** @param {string} selector @param {ParentNode} within @param {string} text */
function write(selector, within, text) {
  const element = one(selector, within);
  if (element && element.textContent !== text) element.textContent = text;
}

/** The field for what one player alone put in. @param {Element} bettor */
const partOf = (bettor) => boxes('[name^="amount."]', bettor)[0];

/** Matches an amount that is more than nothing, however it is written. */
const aboveZero = /.*[1-9].*/;

/** The player whose part the next amount is, if it is not the round's. @param {ParentNode} form */
const singledOut = (form) => one(".table-bettor:has(.table-part > :checked)", form);

/** Each player's stack when it was last painted, by the field for his part. @type {WeakMap<Element, string | undefined>} */
const stacks = new WeakMap();

/** @param {Element} bettor */
function clearPart(bettor) {
  partOf(bettor).value = "";
  boxes("[name=part]", bettor)[0].checked = false;
}

/**
 * Keeps an amount as one player's part, if that is what was asked for. The form is then not to be sent.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
export function takePart(form, button) {
  const bettor = singledOut(form);
  if (!bettor) return false;
  const [typed] = boxes(".table-typed input", form);
  partOf(bettor).value = button?.getAttribute("value") ?? typed.value;
  typed.value = "";
  boxes("[name=part]", bettor)[0].checked = false;
  paint();
  return true;
}

/** @param {HTMLElement} form */
function paintRound(form) {
  const folds = boxes("[name=seats]:checked", form).map((box) => box.value);
  for (const name of all("[data-unless-folds]", form)) name.hidden = folds.includes(name.dataset.unlessFolds ?? "");
  for (const bettor of all(".table-bettor", form)) {
    // "All-in for" says what his stack is, so it would undo a later rebuy or recount. What a folder had in stays true.
    if (stacks.get(partOf(bettor)) !== bettor.dataset.stack && !one("[name=seats]:checked", bettor)) clearPart(bettor);
    stacks.set(partOf(bettor), bettor.dataset.stack);
    const { value } = partOf(bettor);
    const button = all(".table-sums > button", form).find((b) => b.getAttribute("value") === value);
    write("output", bettor, button?.firstElementChild?.textContent?.toLowerCase() ?? (value || "…"));
  }
  const bettor = singledOut(form);
  const alone = bettor && `${bettor.dataset.name} ${one("[name=seats]:checked", bettor) ? "folded after putting in" : "is all-in for"}`;
  write("output.table-label", form, alone ?? (folds.length ? "The rest each put in" : "Each put in"));

  // A round of nothing is read as the least possible, which would charge everybody what a folder had in.
  const costs = !bettor && all(".table-bettor:has([name=seats]:checked)", form).some((folder) => aboveZero.test(partOf(folder).value));
  one("button:has(.table-nothing)", form)?.toggleAttribute("disabled", costs);
  const [typed] = boxes(".table-typed input", form);
  typed.pattern = costs ? aboveZero.source : ".*";
  typed.title = costs ? "At least what a player had in before folding" : "";
}

/** @param {HTMLElement} form */
function paintPayment(form) {
  const payers = all("[data-payer]:checked", form).map((box) => box.dataset.payer);
  const payee = one("[data-payee]:checked", form)?.dataset.payee, [viaPot] = boxes("[data-pot-pays]", form);
  if (viaPot) viaPot.checked = !payers.length && (viaPot.checked || Boolean(payee));
  const pay = payers.length > 1 ? `${payers.length} players each pay` : `${payers[0]} pays`;
  let [words, worth] = ["How much", "the pot's worth"];
  if (payers.length && payee) words = `${pay} ${payee}`;
  else if (payers.length && viaPot) [words, worth] = [`${pay} in`, "matches the pot"];
  else if (payee && viaPot) [words, worth] = [`${payee} takes from the pot`, "the whole pot"];
  else if (viaPot?.checked) words = "Tap who takes it";
  write("output.table-label", form, words);
  write("[data-worth]", form, worth);
}

/** Done waits until enough players are ticked. @param {HTMLElement} players */
function paintDone(players) {
  const done = one(".table-done", players.closest("form") ?? players);
  done?.toggleAttribute("disabled", all(":checked", players).length < Number(players.dataset.least));
}

export function paint() {
  all("[data-least]").forEach(paintDone);
  all(".table-round").forEach(paintRound);
  all(".table-payment").forEach(paintPayment);
  const ticked = boxes(".table-dock [data-for-seat]:checked", document).filter((box) => box.offsetParent).map((box) => box.dataset.forSeat);
  const folding = one(".table-round") !== null;
  for (const seat of all(".table-felt [data-seat]")) {
    const picked = ticked.includes(seat.dataset.seat);
    seat.classList.toggle("table-ticked", picked);
    seat.classList.toggle("table-folding", picked && folding);
  }
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const bettor = target.closest(".table-bettor"), form = target.form ?? document;
  if (target.matches("[data-pot-pays]")) for (const box of boxes("[data-payer]", form)) box.checked = false;
  if (bettor) {
    // One player is singled out at a time, and what he had in before folding is not what he is all-in for.
    for (const box of boxes("[name=part]", form)) box.checked &&= box === target;
    partOf(bettor).value = "";
  }
  if (target.matches("[data-all-ins]:not(:checked)")) all(".table-bettor:not(:has([name=seats]:checked))", form).forEach(clearPart);
  paint();
});
