// The style sheets need nothing that is newer than the browsers which the README names.

/** A browser that ignores these still shows everything. */
const NICETIES = [
  "at-rules.page",
  "properties.field-sizing",
  "properties.forced-color-adjust",
  "properties.overflow-anchor",
  "properties.overflow-clip-margin",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.zoom",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "container"] }],
    "plugin/browser-compat": [
      true,
      {
        browserslist: ["chrome 108", "firefox 121", "safari 16.4"],
        allow: { prefix: true, partialImplementation: true, features: NICETIES },
      },
    ],
  },
};
