// Holds the styles to the browsers in .browserslistrc.

/** A browser that lacks one of these loses nothing that a user needs. */
const DISPENSABLE = [
  'properties.text-wrap',
  'properties.text-size-adjust',
  'properties.-webkit-tap-highlight-color',
  'properties.color-scheme.only_light',
  // Only browsers that force colours have these.
  'at-rules.media.forced-colors',
  'properties.forced-color-adjust',
  // The print dialog then chooses the paper, and every sheet is also a PDF.
  'at-rules.page',
  'at-rules.page.size',
  'properties.page',
  // Old Safari lacks it only in a flex box, and ours are grids.
  'properties.align-content.flex_context.start_end',
];

export default {
  plugins: ['stylelint-browser-compat'],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    'plugin/browser-compat': [
      true,
      { allow: { features: DISPENSABLE, partialImplementation: true } },
    ],
    // What the plugin was seen to miss. It does not look inside @keyframes.
    'unit-disallowed-list': ['cqw', 'cqh', 'cqi', 'cqb', 'cqmin', 'cqmax'],
    'property-disallowed-list': ['rotate', 'scale', 'translate'],
    'function-disallowed-list': ['round', 'mod', 'rem'],
    'declaration-property-value-disallowed-list': {
      '/^overflow/': ['clip'],
      '/^grid/': [/subgrid/],
    },
  },
};
