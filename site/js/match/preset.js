/** Reads the choices of a link such as `#new&level=1&side=black&rules=three&clock=300%2B3`. */

import { isClock, MOST_INCREMENT, MOST_SECONDS } from "../game/clock.js";
import { t } from "../lib/i18n.js";
import { rulesOf, VARIANTS, variantOf } from "../lib/variants.js";
import { CHOICES } from "../storage/settings.js";

const LONGEST_QUOTE = 40;

/** Return the choices, and in `faults` a sentence for each that is left out. @param {URLSearchParams} fields */
export function readPreset(fields) {
  const given = new Map(
    [...fields].map(([name, value]) => [name.toLowerCase(), value.trim().toLowerCase()]),
  );
  /** @type {string[]} */
  const faults = [];
  /** @param {string} name @param {string} reason */
  function refuse(name, reason, value = given.get(name)) {
    const field = `${name}=${value}`.slice(0, LONGEST_QUOTE);
    faults.push(`${t("new.left-out", { field })} ${reason}`);
  }
  /** @param {string} name @param {unknown[]} allowed */
  function oneOf(name, allowed) {
    const value = given.get(name);
    if (!value || allowed.map(String).includes(value)) return value || undefined;
    refuse(name, t("new.allowed", { allowed: allowed.join(", ") }));
  }

  const words = (given.get("rules") ?? "").split(/[, ]+/).filter(Boolean);
  const variant = variantOf(`${words}`);
  const rules = rulesOf(variant, words);
  const unused = words.filter((word) => ![variant.name, ...rules.split(",")].includes(word));
  if (unused.length) {
    const games = VARIANTS.map(({ name }) => name).join(", ");
    const house = Object.values(variant.houseRules).flat().filter(Boolean).join(", ");
    refuse("rules", t("new.allowed.rules", { games, house }), `${unused}`);
  }

  // A plus sign that was not escaped arrives as a space.
  const time = given.get("clock")?.replace(" ", "+").replace(/^\d+$/, "$&+0") ?? "";
  if (time && !isClock(time)) {
    const most = { seconds: MOST_SECONDS, increment: MOST_INCREMENT };
    refuse("clock", t("new.allowed.clock", most), time.replace(/\+0$/, ""));
  }

  const [level, side] = [oneOf("level", variant.levels), oneOf("side", CHOICES.side)];
  const players = oneOf("players", [1, 2]) ?? ((level || side) && "1");
  const names = ["level", "side", "rules", "players", "clock"];
  const known = t("new.allowed", { allowed: names.join(", ") });
  for (const [name, value] of given) if (value && !names.includes(name)) refuse(name, known);
  const opponent = players && (players === "2" ? "person" : "computer");
  const clock = isClock(time) ? time : "";
  return { rules, clock, opponent, side, level: Number(level) || undefined, faults };
}
