/** Asks which names in the imported games are the player's own. */

/** @import { KeptGame, Players } from "../../lib/types.js" */
import { SIDES } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { analyses } from "../../storage/analyses.js";
import { archive } from "../../storage/archive.js";
import { action, button } from "../../ui/buttons.js";

/** Tell whether a name is one of these, in any case. @param {Iterable<string>} names */
const has = (names, name = "") =>
  [...names].some((one) => one.toLowerCase() === name.toLowerCase());

/**
 * Return the names in imported games, the commonest first, and the own ones. Each comes once, as
 * it is first spelled.
 * @param {KeptGame[]} games
 */
export function namesIn(games) {
  const [spellings, counts, own] = [new Map(), new Map(), new Set()];
  for (const { imported, names, players } of games) {
    for (const side of SIDES) {
      if (!imported || !names?.[side]) continue;
      const key = names[side].toLowerCase();
      const name = spellings.get(key) ?? names[side];
      spellings.set(key, name);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      if (players[side] === "person") own.add(name);
    }
  }
  return { all: [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)), own };
}

/** @type {(names: KeptGame["names"], own: Set<string>) => Players} */
export const playersOf = (names, own) => ({
  white: has(own, names?.white) ? "person" : "other",
  black: has(own, names?.black) ? "person" : "other",
});

/** Return a line with the answer, which unfolds to ask. @param {(fault: string | null) => unknown} onChange */
export function ownNames(onChange) {
  const [summary, body] = [el("summary"), el("div", { class: "stack" })];
  const element = el("details", { class: "own-names", ontoggle: ask }, summary, body);
  /** A file's names, while the question is about them alone. @type {string[]} */
  let asked = [];

  /** @param {Set<string>} own */
  function choose(own) {
    /** @type {<T extends Pick<KeptGame, "names">>(game: T) => T} */
    const seated = (game) => ({ ...game, players: playersOf(game.names, own) });
    analyses.attempt((all) =>
      all.map((one) => (one.played && one.known ? { ...one, played: seated(one.played) } : one)),
    );
    return onChange(archive.change((game) => (game.imported ? seated(game) : game)));
  }

  function ask() {
    if (!element.open) asked = [];
    const { all, own } = draw();
    if (!element.open) return body.replaceChildren();
    const names = asked.length ? all.filter((name) => has(asked, name)) : all;
    const others = new Set([...own].filter((name) => !names.includes(name)));
    const boxes = names.map((name) => {
      const onchange = () => choose(own.delete(name) ? own : own.add(name));
      const box = el("input", { type: "checkbox", name: "own", checked: own.has(name), onchange });
      return el("label", {}, box, el("span", {}, name));
    });
    /** @param {string} name @param {Set<string>} chosen */
    const answer = (name, chosen) =>
      button(
        action(name, () => {
          element.open = false;
          summary.focus();
          return choose(chosen);
        }),
      );
    body.replaceChildren(
      el("fieldset", { class: "choices" }, el("legend", {}, t("records.own.why")), ...boxes),
      el("div", { class: "row" }, answer("no-name", others), answer("names-chosen", own)),
    );
  }

  function draw(games = archive.games()) {
    const { all, own } = namesIn(games);
    const name = !asked.length && [...own].join(", ");
    element.hidden = !all.length;
    summary.textContent = name ? t("records.own.named", { name }) : t("records.own.ask");
    return { all, own };
  }

  /** @param {string[]} names */
  function askAbout(names) {
    [asked, element.open] = [names, names.length > 0];
    ask();
  }

  return { element, draw, askAbout };
}
