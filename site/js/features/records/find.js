/** Finds entries of My games by a player's name, the result and the game. */

/** @import { Entry } from "./entries.js" */
import { SIDES } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { VARIANTS, variantName, variantOf } from "../../lib/variants.js";
import { hasPortrait, nameOf } from "../../ui/seats.js";
import { isGame, namesOf, recordOf, resultOf } from "./entries.js";

/** @typedef {Partial<Record<"name" | "result" | "game", string>>} Sought */

const RESULTS = ["", "won", "lost", "drawn", "white", "black", "open"];

/** Drop the case and the accents, which are slow to type on a phone. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {Entry} entry @param {Sought} sought */
export function fits(entry, { name = "", result, game }) {
  const record = recordOf(entry);
  const { players } = record.played ?? {};
  const levels = SIDES.filter((side) => hasPortrait(players?.[side]));
  const names = () => [
    ...Object.values(namesOf(record) ?? {}),
    ...levels.map((side) => nameOf({ players }, side)),
  ];
  return (
    (!name || names().some((one = "") => plain(one).includes(plain(name)))) &&
    (!result || result === resultOf(record) || result === record.outcome?.winner) &&
    (!game || game === variantOf(record.game.rules).name || (game === "analyses" && !isGame(entry)))
  );
}

/** @param {Sought} sought Follows the fields. @param {() => unknown} onChange */
export function findFields(sought, onChange) {
  /** @param {"result" | "game"} name @param {string[][]} options Each a value and its words. */
  function select(name, options) {
    const all = options.map(([value, words]) => new Option(words, value));
    const list = el("select", { name, "aria-label": t(`records.find.${name}`) }, ...all);
    return Object.assign(list, { value: sought[name] ?? "" });
  }
  const label = t("records.find.name");
  const field = { type: "search", name: "name", placeholder: label, "aria-label": label };
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    Object.assign(sought, { [target.name]: target.value });
    onChange();
  }
  const results = RESULTS.map((one) => [one, t(`records.find.${one || "any-result"}`)]);
  const games = VARIANTS.map((one) => [one.name, variantName(one)]);
  games.push(["analyses", t("records.analyses")]);
  return el(
    "div",
    { class: "field find", role: "search", oninput },
    el("input", { ...field, value: sought.name, autocomplete: "off" }),
    select("result", results),
    select("game", [["", t("records.find.any-game")], ...games]),
  );
}
