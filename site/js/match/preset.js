/** Reads the choices of a link such as `#new&level=1&side=black&rules=three&clock=300%2B3`. */

import { t } from "../lib/i18n.js";
import { isClock, MOST_INCREMENT, MOST_SECONDS } from "../lib/time-control.js";
import { rulesOf, VARIANTS, variantOf } from "../lib/variants.js";
import { CHOICES } from "../storage/settings.js";

/**
 * @typedef {object} Preset
 * @property {string} rules
 * @property {string} clock
 * @property {string} [opponent]
 * @property {string} [side]
 * @property {number} [level]
 * @property {string[]} faults A sentence for each field that is left out.
 */

const LONGEST_QUOTE = 40;

/** @param {URLSearchParams} fields @returns {Preset} */
export function readPreset(fields) {
  const given = new Map(
    [...fields].map(([name, value]) => [name.toLowerCase(), value.trim().toLowerCase()]),
  );
  /** @type {string[]} */
  const faults = [];
  /** @type {(name: string, key: string, values: object) => void} */
  function refuse(name, key, values) {
    const field = `${name}=${given.get(name)}`.slice(0, LONGEST_QUOTE);
    faults.push(`${t("new.left-out", { field })} ${t(key, { ...values })}`);
  }
  /** @param {string} name @param {unknown[]} allowed */
  function oneOf(name, allowed) {
    const value = given.get(name);
    if (!value || allowed.map(String).includes(value)) return value || undefined;
    refuse(name, "new.allowed", { allowed: allowed.join(", ") });
  }

  const words = (given.get("rules") ?? "").split(/[, ]+/).filter(Boolean);
  const variant = variantOf(`${words}`);
  const rules = rulesOf(variant, words);
  const unused = words.filter((word) => ![variant.name, ...rules.split(",")].includes(word));
  if (unused.length) {
    given.set("rules", `${unused}`);
    const games = VARIANTS.map(({ name }) => name).join(", ");
    const house = Object.values(variant.houseRules).flat().filter(Boolean).join(", ");
    refuse("rules", "new.allowed.rules", { games, house });
  }

  // A plus sign that was not escaped arrives as a space.
  const time = given.get("clock")?.replace(" ", "+").replace(/^\d+$/, "$&+0") ?? "";
  if (time && !isClock(time)) {
    given.set("clock", time.replace(/\+0$/, ""));
    refuse("clock", "new.allowed.clock", { seconds: MOST_SECONDS, increment: MOST_INCREMENT });
  }

  const [level, side] = [oneOf("level", variant.levels), oneOf("side", CHOICES.side)];
  const players = oneOf("players", [1, 2]) ?? ((level || side) && "1");
  const names = ["level", "side", "rules", "players", "clock"];
  for (const [name, value] of given) {
    if (value && !names.includes(name)) refuse(name, "new.allowed", { allowed: names.join(", ") });
  }
  const opponent = players && (players === "2" ? "person" : "computer");
  const clock = isClock(time) ? time : "";
  return { rules, clock, opponent, side, level: Number(level) || undefined, faults };
}
