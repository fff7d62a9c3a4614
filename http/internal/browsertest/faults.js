// Put into every page in WebKit, whose driver has no log. It tells the test's proxy what went wrong.
(() => {
  /** @param {unknown} fault */
  const report = (fault) => navigator.sendBeacon("/browsertest/fault", new URLSearchParams({ fault: `${location.pathname}: ${fault}` }));

  addEventListener("error", ({ message, target }) => report(message ?? `${/** @type {Element} */ (target).outerHTML} did not load`), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => report(`${violatedDirective} blocked ${blockedURI}`));
  console.error = report;
})();
