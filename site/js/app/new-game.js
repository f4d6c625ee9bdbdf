/** Choosing the opponent, the side and the house rules. */

/** @import { Game, Side } from "../lib/types.js" */
/** @import { App } from "./controller.js" */
import { against, loneSide, NEW_GAME, SIDES, sideAt } from "../game/moves.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { CHOICES, choose, rememberedRules, setting } from "../storage/settings.js";
import { action } from "../ui/buttons.js";
import { choices, chosenRules, houseRules, sideLabel } from "../ui/choices.js";
import { confirm, dialog } from "../ui/dialog.js";
import { knownView } from "./views.js";

const LONGEST_NAME = 20;

/** Whether the match may be replaced. A game in progress is asked about. @param {App} app */
export const mayReplace = async (app) => !app.match.inProgress || confirm("replace");

/**
 * @param {App} app
 * @param {Game} game
 * @param {Side} [side] The player's, if it is not the one that they have on the board.
 */
export const playOn = (app, game, side) =>
  action("play-on", () => askForGame(app, game, side), {
    disabled: Boolean(knownView(game)?.outcome),
  });

/**
 * @param {App} app
 * @param {Game} [from] A game to play on from, which brings its own rules.
 * @param {Side} [own]
 */
export function askForGame(app, from, own) {
  const toMove = from && sideAt(from);
  const side = toMove ? (own ?? loneSide(app.state.scene.players) ?? toMove) : setting("side");
  const about = el("p", { class: "level-about", "aria-live": "polite" });
  const computer = el(
    "div",
    { class: "stack" },
    choices("level", t("new.level"), CHOICES.level, setting("level"), (level) => [
      `${level}`,
      el("span", { class: "visually-hidden" }, ` ${t(`level.${level}.name`)}`),
    ]),
    about,
    choices("side", t(toMove ? `new.side.${toMove}` : "new.side"), CHOICES.side, side, sideLabel),
  );
  const friends = el("div", { class: "names" }, ...SIDES.map(nameField));
  const whoLabel = (/** @type {string} */ who) => t(`new.${who}`);
  const form = el(
    "form",
    { class: "stack", onchange: update, onsubmit: (event) => event.preventDefault() },
    choices("opponent", t("new.opponent"), CHOICES.opponent, setting("opponent"), whoLabel),
    computer,
    friends,
    !from && houseRules(rememberedRules()),
  );
  /** @param {string} name */
  const picked = (name) => String(new FormData(form).get(name));

  function update() {
    const key = `level.${picked("level")}`;
    computer.hidden = picked("opponent") === "person";
    friends.hidden = !computer.hidden;
    const portrait = el("img", {
      src: `icons/level-${picked("level")}.svg`,
      alt: "",
      width: 60,
      height: 60,
    });
    about.replaceChildren(portrait, el("strong", {}, t(`${key}.name`)), " ", t(`${key}.about`));
  }

  const warnedOf = app.match.inProgress && app.match.saved.id;
  async function start() {
    const [opponent, side, level] = [picked("opponent"), picked("side"), +picked("level")];
    const game = from ?? { ...NEW_GAME, rules: chosenRules(form) };
    // Another tab may have begun a game while this was open.
    if (app.match.inProgress && warnedOf !== app.match.saved.id && !(await confirm("replace"))) {
      return;
    }
    choose(from ? { level } : { opponent, side, level, rules: game.rules });
    if (!computer.hidden) return app.match.start(game, against(side, level));
    const [white, black] = SIDES.map((side) => picked(`${side}Name`).trim());
    choose({ whiteName: white, blackName: black });
    const people = white || black ? { names: { white, black } } : {};
    app.match.start(game, { white: "person", black: "person" }, people);
  }

  update();
  dialog({
    title: t(from ? "action.play-on" : "action.new-game"),
    body: form,
    warning: Boolean(warnedOf) && t("replace.text"),
    actions: [action("start-game", start, { tone: "primary" })],
  });
}

/** @param {Side} side */
function nameField(side) {
  const name = `${side}Name`;
  const input = el("input", {
    name,
    value: setting(name),
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  return el("label", { class: "field" }, t(`new.name.${side}`), input);
}
