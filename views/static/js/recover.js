// Waits on a fault page until the server is well again, then goes back to the page that was asked for.

const pause = 1500;

async function check() {
  const well = await fetch("/healthz", { cache: "no-store" }).then((reply) => reply.ok, () => false);
  if (well) location.reload();
  else setTimeout(check, pause);
}

setTimeout(check, pause);
