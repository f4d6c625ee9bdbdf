/** Choosing the opponent, the side and the house rules. */

/** @import { Game, Players, Side } from "../types.js" */
import { stone } from "../board/pieces.js";
import { choices } from "../choices.js";
import { shown } from "../controller.js";
import { dialog } from "../dialog.js";
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { loneSide, SIDES, sideAt } from "../moves.js";
import { CHOICES, choose, HOUSE_RULES, LEVELS, rememberedRules, setting } from "../settings.js";
import { start } from "./commands.js";
import { inProgress } from "./match.js";
import { against } from "./saving.js";

/** @param {string} rules The ones to begin with. */
export function houseRules(rules) {
  const remembered = rules.split(",");
  const rows = Object.entries(HOUSE_RULES).map(([rule, words]) => {
    const chosen = words.find((word) => word && remembered.includes(word)) ?? "";
    return choices(rule, t(`new.${rule}`), words, chosen, (word) =>
      t(`new.${rule}.${word || "usual"}`),
    );
  });
  return el(
    "details",
    { open: Boolean(rules) },
    el("summary", {}, t("rules.title")),
    el("div", { class: "stack" }, ...rows),
  );
}

/** @param {HTMLFormElement} form */
export function chosenRules(form) {
  const words = Object.keys(HOUSE_RULES).map((rule) => new FormData(form).get(rule));
  return words.filter(Boolean).join(",");
}

/** @param {string} side */
export function sideLabel(side) {
  const stones = SIDES.filter((colour) => side === colour || side === "lot").map(stone);
  return [el("span", { class: "stones" }, ...stones), t(`side.${side}`)];
}

/**
 * @param {Game} [from] A game to play on from, which brings its own rules.
 * @param {Side} [own] The player's side in it, if the board doesn't say.
 * @returns {Promise<boolean>} Whether a game was started.
 */
export async function askForGame(from, own) {
  const toMove = from && sideAt(from, from.moves.length);
  const side = toMove ? (own ?? loneSide(shown.players) ?? toMove) : setting("side");
  const about = el("p", { class: "level-about", "aria-live": "polite" });
  const computer = el(
    "div",
    { class: "stack" },
    choices("level", t("new.level"), LEVELS, setting("level"), (level) => [
      `${level}`,
      el("span", { class: "visually-hidden" }, ` ${t(`level.${level}.name`)}`),
    ]),
    about,
    choices("side", t(toMove ? `new.side.${toMove}` : "new.side"), CHOICES.side, side, sideLabel),
  );
  const form = el(
    "form",
    { class: "stack", onchange: update, onsubmit: (event) => event.preventDefault() },
    choices("opponent", t("new.opponent"), CHOICES.opponent, setting("opponent"), (who) =>
      t(`new.${who}`),
    ),
    computer,
    !from && houseRules(rememberedRules()),
  );
  /** @param {string} name */
  const picked = (name) => String(new FormData(form).get(name));

  function update() {
    const key = `level.${picked("level")}`;
    computer.hidden = picked("opponent") === "person";
    about.replaceChildren(el("strong", {}, t(`${key}.name`)), " ", t(`${key}.about`));
  }

  let started = false;
  function run() {
    const [opponent, side, level] = [picked("opponent"), picked("side"), +picked("level")];
    const rules = from?.rules ?? chosenRules(form);
    choose(from ? { level } : { opponent, side, level, rules });
    /** @type {Players} */
    const people = { white: "person", black: "person" };
    start(
      from ?? { rules, start: null, moves: [] },
      computer.hidden ? people : against(side, level),
    );
    started = true;
  }

  update();
  const title = t(from ? "side-board.play-on" : "match.new-game");
  const actions = [{ name: "start-game", label: t("new.start"), primary: true, run }];
  const warning = inProgress() && t("new.warning");
  await dialog({ title, body: form, warning, actions }).closed;
  return started;
}
