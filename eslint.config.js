import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import escompat from "eslint-plugin-escompat";
import globals from "globals";

const browsers = browserslist();
const floor = Math.min(...browsers.filter((b) => b.startsWith("ios_saf")).map((b) => parseFloat(b.split(" ")[1])));

/** Names the members that some interfaces have gained since the oldest Safari, if nothing older has the same name. */
function gained(holders) {
  const since = ({ __compat }) => Math.min(...[__compat.support.safari_ios ?? []].flat().map((s) => parseFloat(s.version_added) || Infinity));
  const old = new Set(), later = new Set();
  for (const [holder, members] of [...Object.entries(compatibility.api), ...Object.entries(compatibility.javascript.builtins)]) {
    for (const [key, member] of Object.entries(members).filter(([, member]) => member.__compat)) {
      const name = key.endsWith("_static") ? `${holder}.${key.replace("_static", "")}` : key;
      if (since(member) <= floor) old.add(name);
      else if (holders.test(holder) && since(members) <= floor) later.add(name);
    }
  }
  return [...later].filter((name) => !old.has(name));
}

// tscompat goes by an object's exact type, and so misses a member that is inherited, static or reached through `?.`. These go by name.
const message = `Safari ${floor} lacks it.`;
const everyday = /Element$|^(Node|Document|Window|Navigator|(|Mouse|Pointer)Event|URL.*|AbortSignal|Response|Blob|CanvasRenderingContext2D|Array|String|Promise|Object)$/;
const laterMembers = gained(everyday).map((name) => name.split(".").reverse()).map(([property, object]) => ({ property, message, ...(object && { object }) }));
const laterGlobals = [...gained(/^Window$/), "Iterator"].map((name) => ({ name, message }));

const idiomorph = "views/static/js/vendor/idiomorph.js";
const tooOld = "views/static/js/too-old.js";

export default [
  {
    ignores: [idiomorph],
    languageOptions: { globals: globals.browser },
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error", "no-implied-eval": "error" },
  },
  // What a page loads must run in the browsers that package.json lists.
  {
    files: ["views/static/js/**/*.js"],
    ignores: [tooOld],
    plugins: { escompat, tscompat },
    languageOptions: { parser, parserOptions: { projectService: { allowDefaultProject: [idiomorph] } } },
    rules: {
      ...escompat.configs["flat/recommended"].rules,
      "tscompat/tscompat": ["error", { browserslist: browsers }],
      "no-restricted-properties": ["error", ...laterMembers],
      "no-restricted-globals": ["error", ...laterGlobals],
      "no-restricted-syntax": ["error",
        { selector: "NewExpression[callee.name=FormData][arguments.length>1]", message: `Safari ${floor} ignores the submitter.` },
        { selector: "ImportAttribute, NewExpression[callee.name=CSSStyleSheet]", message },
        { selector: "MemberExpression[property.name=/^(push|replace)State$/]", message: "Safari limits it: call showAddress." },
        { selector: "AssignmentExpression[left.property.name=cookie]", message: "Safari drops it after a week: have the server set it." },
      ],
    },
  },
  // It looks for moveBefore, and does without.
  {
    files: [idiomorph],
    settings: { polyfills: ["Element.prototype.moveBefore"] },
    rules: { "no-restricted-properties": ["error", ...laterMembers.filter(({ property }) => property !== "moveBefore")] },
  },
  // It is for the browsers that can read none of the rest.
  { files: [tooOld], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
];
