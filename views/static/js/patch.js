// Makes part of a page match a newer drawing of it. A control that still means the
// same keeps its node, and so its focus and keyboard; one that does not is replaced.
//
// A control means what its name, value and address say, within each data-about
// that holds it: "Call" about one prompt is not "Call" about the next.

import { noteRedraw } from "./press.js";
import { Idiomorph } from "./vendor/idiomorph.js";

const fields = "input, select, textarea, option";
const controls = `${fields}, button, [data-about]`;

/**
 * Draws HTML inside an element. What has been typed, ticked or chosen there stays.
 * @param {Element} parent
 * @param {string} html
 */
export function redraw(parent, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const fresh = /** @type {Element} */ (template.content.ownerDocument.importNode(parent, false));
  fresh.append(template.content);
  morph(parent, fresh, `${controls}, a[href]`, new Set([...parent.querySelectorAll(fields)].filter(edited)));
}

/**
 * Patches an element to match the same one in a newer page, whose fields outrank its own.
 * Links are matched by place, since a form's fields are spelt out in their addresses.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  morph(old, fresh, controls, new Set());
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {string} identified a selector for what is matched by its meaning
 * @param {Set<Element>} kept fields whose state outranks the drawing
 */
function morph(old, fresh, identified, kept) {
  const keeps = (/** @type {Element} */ e) => kept.has(e) || (e === document.activeElement && e.matches("textarea, input:not([type=radio], [type=checkbox])"));
  const chosen = new Map([...old.querySelectorAll("select")].filter(keeps).map((select) => [select, select.value]));
  noteRedraw();
  identify(old, identified);
  identify(fresh, identified);
  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeNodeMorphed(node, drawn) {
        if (node.isEqualNode(drawn) && node instanceof Element && !node.matches(fields) && !node.querySelector(fields)) return false;
        if (node === old || !(node instanceof Element && drawn instanceof Element && node.localName.includes("-"))) return true;
        // A custom element draws its own contents.
        for (const { name, value } of drawn.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
        return false;
      },
      beforeAttributeUpdated(name, element, change) {
        if (name === "open") return change === "update"; // what somebody has unfolded stays unfolded
        return !((name === "value" || name === "checked") && keeps(element));
      },
      afterNodeMorphed(node, drawn) {
        if (!(node instanceof HTMLSelectElement && drawn instanceof HTMLSelectElement)) return;
        node.value = [...node.options].find(({ value }) => value === chosen.get(node))?.value ?? drawn.value;
      },
    },
  });
  for (const element of old.querySelectorAll('[id^="means:"]')) element.removeAttribute("id");
}

/** Lends each control an id that spells its meaning, which is what Idiomorph matches by. @param {Element} root @param {string} selector */
function identify(root, selector) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const control of root.querySelectorAll(selector)) {
    const means = meaning(control, root), nth = (seen.get(means) ?? 0) + 1;
    seen.set(means, nth);
    control.id ||= `means:${nth}:${means}`;
  }
}

/** @param {Element} control @param {Element} root is as far as it looks, since a drawing has nothing around it */
function meaning(control, root) {
  const valued = control.matches("button, option, [type=radio], [type=checkbox]");
  const words = ["type", "name", "href", "formaction", "data-sheet", ...(valued ? ["value"] : [])].map((name) => control.getAttribute(name));
  words.push(control.localName, control.closest("select")?.name ?? null);
  for (let holder = control; holder !== root; holder = holder.parentElement ?? root) {
    words.push(...["action", "data-about"].flatMap((name) => holder.getAttribute(name) ?? []));
  }
  return JSON.stringify(words);
}

/** Whether a field is no longer as it was drawn. @param {Element} field */
export function edited(field) {
  if (field instanceof HTMLSelectElement) return field.selectedIndex !== Math.max([...field.options].findIndex((o) => o.defaultSelected), 0);
  if (field instanceof HTMLInputElement && field.checked !== field.defaultChecked) return true;
  return (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && field.value !== field.defaultValue;
}
