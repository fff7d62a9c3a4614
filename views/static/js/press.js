// A tap belongs to the control that the finger came down on. If the page is redrawn
// before the finger lifts, the tap follows that control to its new place. If the
// control has gone, nothing is tapped, and the document gets a "tap-dropped" event.

const controls = "button, a[href], summary, label, input, select, textarea, [data-about]";
/** How far a finger can roll and still be tapping the same spot. */
const slack = 24;

/** @type {{ down: PointerEvent, control: Element | null, redrawn: boolean } | null} */
let press = null;

/** Is called for every redraw. */
export function noteRedraw() {
  if (press) press.redrawn = true;
}

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(controls) : null);

addEventListener("pointerdown", (down) => (press = { down, control: controlOf(down), redrawn: false }), { capture: true });

addEventListener("click", (click) => {
  if (!press || click.detail === 0) return; // a key or a script, not a finger
  const { down, control, redrawn } = press;
  press = null;
  const slidOff = Math.hypot(click.clientX - down.clientX, click.clientY - down.clientY) > slack;
  if (!redrawn || slidOff || controlOf(click) === control) return;
  click.preventDefault();
  click.stopImmediatePropagation();
  if (!(control instanceof HTMLElement) || control.getClientRects().length === 0 || control.closest("[inert], :disabled")) {
    document.dispatchEvent(new Event("tap-dropped"));
    return;
  }
  control.focus({ preventScroll: true });
  const hit = down.target instanceof Element && control.contains(down.target) ? down.target : control;
  hit.dispatchEvent(new MouseEvent("click", click));
}, { capture: true });
