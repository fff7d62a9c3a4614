// The tests run in a far newer WebKit than the oldest Safari that is supported, so only the linters hold that floor. This shows that they do.

import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const tooNewCSS = [
  'a::before { content: "✓" / ""; }',
  'a::before { content: "✓" / var(--name); }',
  "a { width: 10cqw; }",
  "a { --card: clamp(20px, 10cqh, 60px); }",
  "a { container-type: inline-size; }",
  "@container (max-width: 150px) { a { color: red; } }",
  "a { & b { color: red; } }",
  "a { b { color: red; } }",
  "@media (width < 700px) { a { color: red; } }",
  "@starting-style { a { opacity: 0; } }",
  "a { color: color-mix(in srgb, red, blue); }",
  "a { color: light-dark(red, blue); }",
  "a { color: rgb(from red r g b / 50%); }",
  "a { color: oklch(from red l c h); }",
  "a { background: linear-gradient(in oklab, red, blue); }",
  "a { width: calc(1px * pow(2, 3)); }",
  "a { width: stretch; }",
  "a { line-clamp: 2; }",
  "a { grid-template-columns: subgrid; }",
  "a { height: 2lh; }",
  "a { overflow: clip; }",
  "a { overscroll-behavior: contain; }",
  "a { text-decoration: line-through 2px; }",
  "a { user-select: none; }",
  "a { backdrop-filter: blur(2px); }",
  "a:user-invalid { color: red; }",
  "a:popover-open { color: red; }",
];

const tooNewJS = [
  "document.forms[0].requestSubmit();",
  'document.querySelector("form")?.requestSubmit();',
  "document.body.checkVisibility();",
  "document.body.showPopover();",
  "document.startViewTransition();",
  "new FormData(document.forms[0], document.body);",
  "AbortSignal.timeout(1);",
  "new OffscreenCanvas(1, 1);",
  "requestIdleCallback(() => {});",
  'URL.canParse("/");',
  "[2, 1].toSorted();",
  "Object.groupBy([], String);",
  "Promise.withResolvers();",
  "new Set().union(new Set());",
  '/(?<=a)b/.test("ab");',
  "export class A { static { this.name.trim(); } }",
  'export { default } from "./a.json" with { type: "json" };',
  'document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);',
  "Iterator.from([]);",
  "new CSSStyleSheet();",
  'history.pushState(null, "", "/");',
  'history.replaceState(null, "", "/");',
  'document.cookie = "theme=dark";',
];

test("style sheets", async () => {
  const passes = async (code) => !(await stylelint.lint({ code, codeFilename: "views/static/css/sample.css" })).errored;
  assert(await passes("a:has(> :checked) { height: 100dvh; -webkit-user-select: none; }"));
  const missed = [];
  for (const code of tooNewCSS) if (await passes(code)) missed.push(code);
  assert.deepEqual(missed, []);
});

test("scripts", async () => {
  const eslint = new ESLint();
  const faults = async (code) => (await eslint.lintText(code, { filePath: "views/static/js/ui.js" }))[0].messages;
  assert.deepEqual(await faults("document.body.inert = [true].at(-1) ?? false;"), []);
  const missed = [];
  for (const code of tooNewJS) if (!(await faults(code)).some(({ ruleId }) => /compat|restricted/.test(ruleId))) missed.push(code);
  assert.deepEqual(missed, []);
});
