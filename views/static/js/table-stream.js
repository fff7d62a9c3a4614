// The page's one live stream. Each opening begins with the whole view, so the cure for any doubt is to open it again.

/** Two and a half heartbeats. A tablet can lose a stream without being told. */
const silence = 25000;
const retryPause = 1500;
const cutOff = "Not connected: this screen may be out of date.";

/**
 * @param {string} address
 * @param {Record<string, (html: string, position: number) => void>} views what to do with each kind of event
 * @param {(trouble: string) => void} tell is told why the screen may be stale, or "" once it is not
 */
export function follow(address, views, tell) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {() => void} next @param {number} delay */
  function later(next, delay) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function lost() {
    const refused = source?.readyState === EventSource.CLOSED;
    close();
    tell(cutOff);
    later(open, retryPause);
    if (refused) leaveIfSignedOut();
  }

  /** @param {string} name @param {(event: MessageEvent<string>) => void} hear */
  function on(name, hear) {
    source?.addEventListener(name, (event) => {
      later(lost, silence);
      hear(event);
    });
  }

  function open() {
    close();
    if (document.hidden) return;
    source = new EventSource(address);
    source.addEventListener("error", lost);
    later(lost, silence);
    on("beat", ({ data }) => import.meta.url.includes(data) || location.reload());
    on("replaced", () => location.reload());
    on("fault", ({ data }) => tell(data));
    for (const [name, show] of Object.entries(views)) {
      on(name, ({ data, lastEventId }) => {
        show(data, Number(lastEventId));
        tell("");
      });
    }
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}

/** A stream does not say why it was refused, so ask for the page. */
async function leaveIfSignedOut() {
  const status = await fetch(location.pathname).then((reply) => reply.status, () => 0);
  if (status === 401 || status === 403) location.reload();
}
