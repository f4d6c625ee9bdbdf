/** The page's layers. Each folder imports only from those after it, dynamic imports included. */

const LAYERS = [
  "features",
  "exercise",
  "match",
  "shell",
  "ui",
  "board",
  "storage",
  "python",
  "game",
  "lib",
];

const upward = LAYERS.map((layer, index) => ({
  name: `${layer}-imports-upward`,
  from: { path: `^site/js/${layer}/` },
  to: { pathNot: `^site/js/(${LAYERS.slice(index).join("|")})/` },
}));

const rules = [
  ...upward,
  {
    name: "feature-imports-another",
    from: { path: "^site/js/features/([^/]+)/" },
    to: { path: "^site/js/features/", pathNot: "^site/js/features/$1/" },
  },
  {
    name: "game-needs-the-browser",
    from: { path: "^site/js/game/" },
    to: { pathNot: "^site/js/(game/|lib/types)" },
  },
  {
    // Within a folder, a view may name its controller's type, which is gone before anything runs.
    name: "cycle",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["jsdoc"] } },
  },
  {
    name: "outside-the-layers",
    from: {},
    to: { pathNot: `^site/js/(${LAYERS.join("|")})/`, dependencyTypesNot: ["jsdoc"] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { detectJSDocImports: true, exclude: ["node_modules", "/requests\\.js$"] },
};
