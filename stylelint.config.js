// Holds the style sheets to the browsers that package.json lists. Each plugin sees things that the other does not.

/** Where one of these is missing, the page only looks a little plainer. */
const niceties = ["font-variant-emoji", "forced-color-adjust", "resize", "text-size-adjust", "-webkit-tap-highlight-color", "text-wrap", "text-align-last"];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  reportDescriptionlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { allow: { partialImplementation: true, features: niceties.map((name) => `properties.${name}`) } }],
    "plugin/no-unsupported-browser-features": [true, {
      ignorePartialSupport: true,
      ignore: ["css-resize", "css-text-align-last", "css-text-wrap-balance", "css-touch-action", "text-size-adjust"],
    }],

    // Neither sees these, which an older Safari answers by dropping the whole declaration.
    "declaration-property-value-disallowed-list": {
      content: [/["')]\s*\/\s*(["']|\w+\()/], // alternative text: "✓" / ""
      "text-decoration": [/\s/], // more than the kind of line
      "/^overflow/": ["clip"],
      "/width|height|size$/": ["stretch"],
      "/./": [/\(from\s/, /gradient\([^,]*\bin\s/], // a colour made from another, and a gradient's colour space
    },
    "rule-selector-property-disallowed-list": { "/./": ["user-select", "backdrop-filter", "hyphens", "line-clamp", "box-decoration-break", "initial-letter"] }, // it knows only their -webkit- names
    "function-disallowed-list": ["color-mix", "light-dark", "round", "mod", "rem", "abs", "sign", "linear", "image-set", "anchor", "calc-size", "pow", "sqrt", "hypot"],
    "unit-allowed-list": ["px", "em", "rem", "ch", "%", "fr", "vw", "vh", "vmin", "vmax", "dvh", "deg", "s", "ms", "pt", "mm", "cm"],
  },
};
