/** What MDN's data says of a feature, which is named by its path there: "css.selectors.has". */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const { chrome, firefox, safari } = require("../../../package.json").browserFloor;

const FLOOR = {
  chrome,
  chrome_android: chrome,
  firefox,
  firefox_android: firefox,
  safari,
  safari_ios: safari,
};

const entry = (feature) => feature.split(".").reduce((node, name) => node?.[name], data);

export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** The spans of versions that have a feature, even in part, by its own name and with no flag. */
function spans(support = []) {
  return [support]
    .flat()
    .filter((span) => /\d/.test(span.version_added))
    .filter((span) => !(span.prefix || span.alternative_name || span.flags))
    .map((span) => ({ from: span.version_added.replace("≤", ""), until: span.version_removed }))
    .sort((a, b) => compare(a.from, b.from));
}

/** A phrase for each of the oldest browsers that lacks the feature. */
export function shortfalls(feature) {
  if (!isKnown(feature)) return [];
  return Object.entries(FLOOR).flatMap(([browser, floor]) => {
    const all = spans(entry(feature).__compat.support[browser]);
    const first = all.find(({ until }) => !until || compare(until, floor) > 0)?.from;
    if (first && compare(first, floor) <= 0) return [];
    return `${data.browsers[browser].name} ${floor} (${first ? `from ${first}` : "in no version"})`;
  });
}
