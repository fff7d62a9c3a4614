// Put into every page under test by HOUSERULES_LATE. It delays requests, holds back the server's news and answers,
// and lets those in at the worst moment: when a finger has been aimed and has not yet come down.
(() => {
  const { fetch: ask, setTimeout } = window; // a test may stop the page's own clock
  /** @type {(() => void)[][]} */
  const [news, answers] = [[], []];

  /** Mostly short, and now and then long enough for anything else to overtake it. */
  const lag = () => 700 * Math.random() ** 4;

  /** @param {(() => void)[]} held */
  const release = (held, count = held.length) => held.splice(0, count).map((deliver) => deliver()).length;

  /** Lets in half at a time, so that a screen passes through views that are out of date. @param {(() => void)[]} held @param {number} delay */
  function trickle(held, delay) {
    const [first] = held;
    setTimeout(() => {
      if (held[0] !== first) return;
      release(held, Math.ceil(held.length / 2));
      if (held.length) trickle(held, delay);
    }, delay);
  }

  /** @param {(() => void)[]} held @param {number} delay @param {() => void} deliver */
  function hold(held, delay, deliver) {
    if (held.push(deliver) === 1) trickle(held, delay);
  }

  const { addEventListener: listen } = EventSource.prototype;
  Object.assign(EventSource.prototype, {
    /** @param {string} name @param {(event: Event) => void} hear */
    addEventListener(name, hear) {
      listen.call(this, name, (event) => hold(news, 200 + lag(), () => hear(event)));
    },
  });
  window.fetch = async (address, options) => {
    if (!options?.keepalive) await new Promise((send) => setTimeout(send, lag())); // a timer would not outlive the page
    const reply = await ask(address, options);
    return new Promise((deliver) => hold(answers, lag(), () => deliver(reply)));
  };

  const probe = Reflect.get(window, "probe");
  for (const name of ["aim", "aimAtLabel"]) {
    const aim = probe[name];
    probe[name] = (/** @type {string} */ target) => {
      const at = aim(target);
      return release(news) + release(answers) ? new Promise((drawn) => setTimeout(drawn, 50, at)) : at;
    };
  }
})();
