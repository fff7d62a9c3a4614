// Makes part of a page match a newer drawing of it, keeping every node that it
// can, so that focus, an open keyboard and a finger on its way down are not disturbed.

/**
 * @param {Node} old
 * @param {Node} fresh
 * @param {Set<EventTarget | null>} ahead controls whose state is newer than the drawing
 */
export function patch(old, fresh, ahead) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (ahead.has(old)) return;
  const value = fresh instanceof HTMLInputElement || fresh instanceof HTMLSelectElement ? fresh.value : "";
  patchAttributes(old, fresh);
  if (old.localName.includes("-")) return; // a custom element draws its own contents

  const kept = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, i) => {
    if (!kept[i]) old.append(node);
    else if (alike(kept[i], node)) patch(kept[i], node, ahead);
    else kept[i].replaceWith(node);
  });
  for (const node of kept.slice(wanted.length)) node.remove();

  if (old instanceof HTMLSelectElement) old.value = value;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (old.type === "text" && old !== document.activeElement) old.value = value;
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // What somebody has unfolded stays unfolded.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Node} a
 * @param {Node} b
 */
function alike(a, b) {
  if (!(a instanceof Element && b instanceof Element)) return a.nodeName === b.nodeName;
  return a.tagName === b.tagName && ["name", "type"].every((key) => a.getAttribute(key) === b.getAttribute(key));
}
