// Makes one tap do one thing on an ordinary page, however fast or slow its answer comes.

const doubleTap = 450; // ms from the first tap to the second
const fingertip = 44; // px
const answerWait = 2000; // ms

/**
 * The tap that last sent a form. It is kept across pages, since its answer may be a new one.
 * @typedef {{x: number, y: number, at: number, repeats: string}} Sending
 */

/**
 * Where on the screen the part of a page was that sent a form.
 * @typedef {{path: string, id: string, top: number}} Place
 */

/** @type {MouseEvent | undefined} */
let tap;

/** When a tap was made. A busy page hears of it later. @param {MouseEvent} click */
const madeAt = (click) => Date.now() - (performance.now() - click.timeStamp);

/**
 * Names a button that is meant to be tapped several times running, such as an arrow. It is "" for anything else.
 * @param {EventTarget | null} target
 */
function repeater(target) {
  const button = target instanceof Element && target.closest("button[data-repeats]");
  return button instanceof HTMLButtonElement ? `${button.name}=${button.value}` : "";
}

// The answer to a double tap's first half can put another button under its second.
addEventListener("click", (click) => {
  tap = click.detail > 0 ? click : undefined; // a key press has no place on the screen
  /** @type {Sending | null} */
  const last = JSON.parse(sessionStorage.getItem("sending") ?? "null");
  if (!tap || !last || Date.now() < last.at || madeAt(click) - last.at >= doubleTap) return;
  if (Math.hypot(click.clientX - last.x, click.clientY - last.y) > fingertip / 2) return;
  if (last.repeats && last.repeats === repeater(click.target)) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}, { capture: true });

// The table's screen is meant to be tapped fast, and has its own rules.
addEventListener("submit", ({ submitter }) => {
  if (document.body.matches(".screen") || !(tap?.target instanceof Node) || !submitter?.contains(tap.target)) return;
  /** @type {Sending} */
  const sending = { x: tap.clientX, y: tap.clientY, at: madeAt(tap), repeats: repeater(submitter) };
  sessionStorage.setItem("sending", JSON.stringify(sending));
}, { capture: true });

// A second tap would abandon the first one's answer, and a one-time link has only one.
// Forms that a script sends itself are left alone.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), answerWait);
  if (form.hasAttribute("data-keep-scroll")) rememberPlace(form);
});

/** @param {HTMLFormElement} form */
function rememberPlace(form) {
  const part = form.closest("[id]") ?? document.body;
  /** @type {Place} */
  const place = { path: location.pathname, id: part.id, top: part.getBoundingClientRect().top };
  sessionStorage.setItem("place", JSON.stringify(place));
}

// A list that is worked through comes back where it was, unless a refusal at its top has to be read.
function returnToPlace() {
  /** @type {Place | null} */
  const place = JSON.parse(sessionStorage.getItem("place") ?? "null");
  sessionStorage.removeItem("place");
  if (place?.path !== location.pathname || document.documentElement.dataset.address) return;
  const part = document.getElementById(place.id);
  if (part) scrollBy({ top: part.getBoundingClientRect().top - place.top, behavior: "instant" });
}

returnToPlace();
