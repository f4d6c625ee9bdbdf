/** The features that a style sheet uses. */

import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";

const NESTING = "css.selectors.nesting";
/** The types under which MDN files functions, besides css.types itself. */
const FAMILIES = [
  "basic-shape",
  "color",
  "easing-function",
  "filter-function",
  "gradient",
  "image",
  "transform-function",
];
/** Units that share one entry. */
const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

function functionFeatures({ name, children }) {
  const places = FAMILIES.map((family) => `css.types.${family}.${name}`);
  const own = [`css.types.${name}`, ...places, ...places.map((place) => `${place}-function`)];
  const isRelative = children.first?.name === "from";
  return isRelative ? [...own, `css.types.color.${name}.relative_syntax`] : own;
}

function unitFeatures({ unit }) {
  const group = Object.keys(UNIT_GROUPS).find((name) => UNIT_GROUPS[name].test(unit));
  return ["length", "angle", "resolution"].map((type) => `css.types.${type}.${group ?? unit}`);
}

/** The second argument has the nodes that enclose the first. */
function features(node, { atrule, rule, declaration }) {
  const property = `css.properties.${declaration?.property}`;
  const atRule = `css.at-rules.${atrule?.name}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(rule ? [NESTING] : [])];
    case "Feature": {
      const feature = `${atRule}.${node.name.replace(/^(min|max)-/, "")}`;
      return [feature, `${feature}.${node.value?.name}`];
    }
    case "FeatureRange":
      return [`${atRule}.range_syntax`];
    case "NestingSelector":
      return [NESTING];
    case "Raw": // css-tree leaves a nested rule unparsed unless it starts with "&".
      return rule && node.value.includes("{") ? [NESTING] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`${rule ? "css.properties" : atRule}.${node.property}`];
    case "Identifier":
      return [`${property}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return [`${property}.${node.name}`, ...functionFeatures(node)];
    case "Dimension":
      return unitFeatures(node);
    default:
      return [];
  }
}

export function usesInStyles(file) {
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  const uses = [];
  walk(sheet, function (node) {
    for (const feature of features(node, this)) {
      uses.push({ file, line: node.loc.start.line, feature });
    }
  });
  return uses;
}
