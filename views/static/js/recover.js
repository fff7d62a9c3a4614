// Waits on the "One moment" page until the server is well again, then carries on where it left off.

const pause = 1500;
const message = document.getElementById("waiting");
const unsent = document.getElementById("unsent");

async function check() {
  const reply = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (!reply?.ok) {
    if (message && reply?.status === 503) message.textContent = await reply.text();
    setTimeout(check, pause);
  } else if (unsent instanceof HTMLFormElement) {
    // One of its fields may be called "submit". Its command id makes sending it again safe.
    HTMLFormElement.prototype.submit.call(unsent);
  } else {
    location.reload();
  }
}

// The gallery shows this page while nothing is wrong.
if (!location.pathname.startsWith("/gallery/")) setTimeout(check, pause);
