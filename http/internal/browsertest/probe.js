// Put into every page under test, as `probe`. It only looks, scrolls and chooses.
(() => {
  const controls = "a[href], button, summary, select, textarea, input:not([type=hidden]), [role=button]";
  const fingertip = 44;

  /** @param {string | null | undefined} text */
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

  /** @param {Element} e */
  const textOf = (e) => tidy(e instanceof HTMLElement ? e.innerText : e.textContent);

  /** @param {string} selector */
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));

  /** @param {Element} e @returns {HTMLLabelElement[]} */
  const labelsOf = (e) => [...(/** @type {HTMLInputElement} */ (e).labels ?? [])];

  /** What a screen reader would call it. @param {Element} e */
  function nameOf(e) {
    const by = document.getElementById(e.getAttribute("aria-labelledby")?.split(" ")[0] ?? "");
    const own = e.matches("input, select, textarea") ? "" : textOf(e) || e.querySelector("[aria-label]")?.getAttribute("aria-label");
    return tidy(e.getAttribute("aria-label") || by?.textContent || labelsOf(e)[0]?.textContent || own || e.getAttribute("title"));
  }

  /** A second tap so soon on the same spot would be half of a double tap, which the page drops. @param {{x: number, y: number}} at */
  function unhurried(at) {
    const last = JSON.parse(sessionStorage.getItem("sending") ?? "null");
    if (last && Date.now() < last.at + 450 && Math.hypot(at.x - last.x, at.y - last.y) <= fingertip) throw new Error("it has only just been tapped");
    return at;
  }

  /** @param {Element} e */
  function reach(e) {
    const { left, top, width, height } = e.getClientRects()[0] ?? e.getBoundingClientRect();
    const x = left + width / 2, y = top + height / 2, hit = document.elementFromPoint(x, y);
    return [e, ...labelsOf(e)].some((part) => part.contains(hit)) ? { x, y } : null;
  }

  /** @param {Element[]} found */
  function aim(found) {
    const enabled = found.filter((e) => !e.matches(":disabled") && !e.closest("[inert]"));
    if (enabled.length === 0) throw new Error(found.length ? "it is disabled" : "nothing like that is shown");
    for (const e of enabled) {
      const inView = reach(e);
      if (inView) return { ...unhurried(inView), scrolled: false };
      e.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      const brought = reach(e);
      if (brought) return { ...unhurried(brought), scrolled: true };
    }
    throw new Error("something covers it");
  }

  /** @param {Element} e */
  function inSentence(e) {
    const siblings = [...(e.parentElement?.childNodes ?? [])];
    return e.matches("a") && getComputedStyle(e).display === "inline" && siblings.some((n) => n instanceof Text && tidy(n.data).length > 1);
  }

  /** @param {Element} e */
  function bigEnough(e) {
    return [e, ...labelsOf(e)].some((part) => {
      const box = part.getBoundingClientRect();
      return Math.min(box.width, box.height) >= fingertip - 0.5;
    });
  }

  /** Red, green, blue and any alpha. @param {string} colour */
  const channels = (colour) => (colour.match(/[\d.]+/g) ?? []).map(Number);

  /** @param {string} colour */
  function luminance(colour) {
    const [r, g, b] = channels(colour).map((c) => (c / 255 <= 0.04045 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  /**
   * The WCAG contrast of an element's own text, or null where that cannot be told
   * from styles alone: on a gradient, through something translucent, or when dimmed on purpose.
   * @param {Element} e
   */
  function contrast(e) {
    if (!(e instanceof HTMLElement) || e.closest(":disabled, [aria-disabled=true], .spoken, .pip")) return null;
    if (![...e.childNodes].some((n) => n instanceof Text && tidy(n.data))) return null;
    const ink = getComputedStyle(e).color;
    for (let behind = /** @type {Element | null} */ (e); behind; behind = behind.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(behind);
      const alpha = channels(backgroundColor)[3] ?? 1;
      if (backgroundImage !== "none" || opacity !== "1") return null;
      if (alpha === 0) continue;
      if (alpha < 1 || !backgroundColor.startsWith("rgb(") || !ink.startsWith("rgb(")) return null;
      const pair = [luminance(ink), luminance(backgroundColor)];
      return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    }
    return null;
  }

  /** @param {string} width */
  function audit(width) {
    const faults = [];
    /** @param {Element} e */
    const describe = (e) => `<${e.localName} class="${e.getAttribute("class") ?? ""}"> “${nameOf(e).slice(0, 40)}”`;
    if (document.documentElement.scrollWidth > Number(width)) {
      const widest = shown("body *").filter((e) => e.getBoundingClientRect().right > Number(width) && !e.parentElement?.closest(".scroller"));
      faults.push(`the page scrolls sideways, because of ${widest.slice(0, 3).map(describe).join(", ")}`);
    }
    for (const e of shown(controls)) {
      if (!nameOf(e)) faults.push(`${describe(e)} has no label`);
      if (!bigEnough(e) && !inSentence(e)) {
        const box = e.getBoundingClientRect();
        faults.push(`${describe(e)} is only ${Math.round(box.width)}x${Math.round(box.height)}`);
      }
    }
    for (const e of shown("img:not([alt]), [role=img]")) {
      if (!nameOf(e)) faults.push(`${describe(e)} is a picture with no label`);
    }
    for (const e of shown("body *")) {
      const ratio = contrast(e);
      if (ratio !== null && ratio < 4.5) faults.push(`${describe(e)} has a contrast of only ${ratio.toFixed(1)}`);
    }
    const ids = [...document.querySelectorAll("[id]")].map((e) => e.id);
    faults.push(...ids.filter((id, i) => ids.indexOf(id) !== i).map((id) => `the id ${id} is used twice`));
    return [...new Set(faults)];
  }

  const probe = {
    audit,
    /** @param {string} selector */
    texts: (selector) => shown(selector).map(textOf),
    /** @param {string} text */
    says: (text) => textOf(document.body).toLowerCase().includes(tidy(text).toLowerCase()),
    /** @param {string} selector */
    aim: (selector) => aim(shown(selector)),
    /** @param {string} label */
    aimAtLabel(label) {
      const all = shown(controls);
      const exact = all.filter((e) => nameOf(e) === label || textOf(e) === label);
      return aim(exact.length ? exact : all.filter((e) => nameOf(e).startsWith(label) || textOf(e).startsWith(label)));
    },
    /** @param {string} selector @param {string} wanted */
    choose(selector, wanted) {
      const select = /** @type {HTMLSelectElement} */ (shown(selector)[0]);
      const option = [...select.options].find((o) => o.value === wanted || tidy(o.text) === wanted);
      if (!option) throw new Error(`there is no option ${wanted}`);
      option.selected = true;
      for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
    },
  };
  Object.assign(window, { probe });
})();
