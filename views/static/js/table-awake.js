// Keeps the screen lit. Only a page on https may ask, and Safari only since 16.4.

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let asked;

/* eslint-disable tscompat/tscompat, no-restricted-properties -- it does nothing where there is no wake lock */
function stayAwake() {
  if (asked || document.hidden) return;
  asked = navigator.wakeLock?.request("screen").catch(() => null);
  asked?.then((lock) => (lock ? lock.addEventListener("release", forget) : forget()));
}
/* eslint-enable */

function forget() {
  asked = undefined;
}

// A hidden page loses its lock, and Safari grants one only in answer to a tap.
document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake, { capture: true });
stayAwake();
