// <odds-frame src> fetches its contents once the page is up, and only when it is about to be seen.

import { redraw } from "./patch.js";

class OddsFrame extends HTMLElement {
  static observedAttributes = ["src"];

  loading = new AbortController();
  watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.watcher.disconnect();
      void this.load();
    },
    { rootMargin: "100%" },
  );

  constructor() {
    super();
    this.addEventListener("click", ({ target }) => {
      const next = target instanceof HTMLElement && target.dataset.src;
      if (next) this.setAttribute("src", next);
    });
  }

  attributeChangedCallback() {
    this.watcher.disconnect();
    this.watcher.observe(this);
  }

  connectedCallback() {
    this.attributeChangedCallback();
  }

  // Hanging up stops the server's work too.
  disconnectedCallback() {
    this.watcher.disconnect();
    this.loading.abort();
  }

  async load() {
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    this.setAttribute("aria-busy", "true");
    try {
      const reply = await fetch(this.getAttribute("src") ?? "", { signal });
      const text = await reply.text();
      if (reply.ok) redraw(this, text);
      else this.offerRetry(text);
    } catch {
      if (signal.aborted) return;
      this.offerRetry("The server could not be reached.");
    }
    this.removeAttribute("aria-busy");
  }

  /** @param {string} why */
  offerRetry(why) {
    const reason = Object.assign(document.createElement("p"), { className: "muted", textContent: why });
    const retry = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: "Try again" });
    retry.dataset.src = this.getAttribute("src") ?? "";
    this.replaceChildren(reason, retry);
  }
}

customElements.define("odds-frame", OddsFrame);
