/** The features that a page's elements and attributes use. */

import { readFileSync } from "node:fs";
import { html, parse } from "parse5";

/** The language is "html" or "svg". */
export function attributeFeatures(language, tag, name, value) {
  const own = `${language}.elements.${tag}.${name}`;
  const global = `${language}.global_attributes.${name}`;
  const words = value.match(/[\w-]+/g) ?? [];
  // MDN has both link.rel.preload and input.type_date.
  const values = words.flatMap((word) => [`${own}.${word}`, `${own}_${word}`, `${global}.${word}`]);
  return [own, global, ...values];
}

function* usesUnder(node) {
  const location = node.sourceCodeLocation;
  if (node.tagName && location) {
    const language = node.namespaceURI === html.NS.SVG ? "svg" : "html";
    yield { line: location.startLine, feature: `${language}.elements.${node.tagName}` };
    for (const { name, value } of node.attrs) {
      const line = (location.attrs[name.toLowerCase()] ?? location).startLine;
      for (const feature of attributeFeatures(language, node.tagName, name, value)) {
        yield { line, feature };
      }
    }
  }
  // A template keeps its children apart.
  for (const child of (node.content ?? node).childNodes ?? []) yield* usesUnder(child);
}

export function usesInPage(file) {
  const page = parse(readFileSync(file, "utf8"), {
    sourceCodeLocationInfo: true,
    scriptingEnabled: false, // Or what <noscript> holds would be read as text.
  });
  return [...usesUnder(page)].map((use) => ({ file, ...use }));
}
