/** Puts what Python says of an exercise into the player's language. */

/** @import { Advice as Said, Words } from "../lib/types.js" */
/** @import { Advice } from "../ui/scene.js" */
import { language, sideName, t } from "../lib/i18n.js";

/** @type {(key: string, values?: Words["values"]) => Words} */
export const say = (key, values = {}) => ({ key, values });

/** @param {Words} words */
export function inWords({ key, values }) {
  const filled = Object.entries(values).map(([name, value]) => {
    if (Array.isArray(value)) return [name, new Intl.ListFormat(language()).format(value)];
    return [name, name === "side" || name === "other" ? sideName(`${value}`) : value];
  });
  return t(key, Object.fromEntries(filled));
}

/** @param {Words[]} list */
export const sentences = (list) => list.map(inWords).join(" ");

/** @type {(said: Said) => Advice & Pick<Said, "tone">} */
export function adviceInWords({ tone, headline, status, marks, arrows }) {
  if (!headline && !status) return { tone };
  const words = { headline: headline && inWords(headline), status: sentences(status ?? []) };
  return { tone, ...words, marks, arrows };
}
