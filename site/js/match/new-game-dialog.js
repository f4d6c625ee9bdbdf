/** The dialog that chooses the game, the opponent, the side, the clock and the house rules. */

/** @import { Game, Side, Variant } from "../lib/types.js" */
/** @import { Route } from "../shell/router.js" */
import { isClock, secondsOf } from "../game/clock.js";
import { against, loneSide, NEW_GAME, SIDES, sideAt } from "../game/moves.js";
import { el } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";
import { variantOf } from "../lib/variants.js";
import { stage } from "../shell/stage.js";
import { CHOICES, choose, levelSetting, rememberedRules, setting } from "../storage/settings.js";
import { action } from "../ui/buttons.js";
import { choices, chosenRules, houseRules, sideLabel } from "../ui/choices.js";
import { confirm, dialog } from "../ui/dialog.js";
import { portrait } from "../ui/seats.js";
import { variantChoice } from "../ui/variant-choice.js";
import { match } from "./match.js";
import { readPreset } from "./preset.js";

const LONGEST_NAME = 20;
const USUAL_CLOCKS = ["60+2", "180+2", "300+3", "600+5", "900+10"];

/** Open `#new&…`: the saved game, and over it this dialog with the link's choices. @param {Route} route */
export function route({ fields, address }) {
  stage.goHome();
  askForGame({ preset: readPreset(fields), address });
}

/**
 * @param {object} [given]
 * @param {Game} [given.from] A game to play on from, which brings its own rules.
 * @param {Side} [given.own]
 * @param {string} [given.rules] The game to begin with, if it is not the match's.
 * @param {ReturnType<typeof readPreset>} [given.preset] A link's choices, which come before the remembered ones.
 * @param {string} [given.address] That link's.
 */
export function askForGame({ from, own, rules = match.saved.rules, preset, address } = {}) {
  /** @param {"opponent" | "side" | "clock"} name */
  const offered = (name) => preset?.[name] ?? setting(name);
  let variant = variantOf(from?.rules ?? preset?.rules ?? rules);
  const levels = el("div", {}, levelChoice(variant, preset?.level));
  const house = el("div", {}, houseRules(preset?.rules ?? rememberedRules(variant)));
  const toMove = from && sideAt(from);
  const side = toMove ? (own ?? loneSide(stage.scene.players) ?? toMove) : offered("side");
  const about = el("p", { class: "level-about", "aria-live": "polite" });
  const legend = t(toMove ? `new.side.${toMove}` : "new.side");
  const sides = choices("side", legend, CHOICES.side, side, sideLabel);
  const computer = el("div", { class: "stack" }, levels, about, sides);
  const friends = el("div", { class: "names" }, ...SIDES.map(nameField));
  const whoLabel = (/** @type {string} */ who) => t(`new.${who}`);
  const form = el(
    "form",
    { class: "stack", onchange: update, onsubmit: (event) => event.preventDefault() },
    ...(preset?.faults ?? []).map((fault) => el("p", { class: "warning", role: "alert" }, fault)),
    !from && variantChoice(variant),
    choices("opponent", t("new.opponent"), CHOICES.opponent, offered("opponent"), whoLabel),
    clockChoice(offered("clock")),
    computer,
    friends,
    !from && house,
  );
  /** @param {string} name */
  const picked = (name) => String(new FormData(form).get(name));

  function update() {
    if (!from && picked("variant") !== variant.name) {
      variant = variantOf(picked("variant"));
      levels.replaceChildren(levelChoice(variant));
      house.replaceChildren(houseRules(chosenRules(form)));
    }
    const level = +picked("level");
    const topsShortLadder = level === variant.levels.at(-1) && level !== SETUP.levels.at(-1);
    computer.hidden = picked("opponent") === "person";
    friends.hidden = !computer.hidden;
    const words = t(topsShortLadder ? "level.top.about" : `level.${level}.about`);
    about.replaceChildren(portrait(level), el("strong", {}, t(`level.${level}.name`)), " ", words);
  }

  const warnedOf = match.inProgress && match.saved.id;
  async function start() {
    const [opponent, side, level] = [picked("opponent"), picked("side"), +picked("level")];
    const game = from ?? { ...NEW_GAME, rules: chosenRules(form) };
    // Another tab may have begun a game while this was open.
    if (warnedOf !== match.saved.id && match.inProgress && !(await confirm("replace"))) return;
    const clock = picked("clock") || undefined;
    choose({
      clock: clock ?? "",
      [levelSetting(game.rules)]: level,
      ...(!from && { opponent, side, rules: game.rules }),
    });
    if (!computer.hidden) return match.start(game, against(side, level), { clock });
    const [white, black] = SIDES.map((side) => picked(`${side}Name`).trim());
    choose({ whiteName: white, blackName: black });
    const names = white || black ? { white, black } : undefined;
    match.start(game, { white: "person", black: "person" }, { names, clock });
  }

  update();
  dialog({
    title: t(from ? "action.play-on" : "action.new-game"),
    body: form,
    address,
    warning: Boolean(warnedOf) && t("replace.text"),
    actions: [action("start-game", start, { tone: "primary" })],
  });
}

/** @param {Variant} variant */
const levelChoice = ({ name, levels }, chosen = setting(levelSetting(name))) =>
  choices("level", t("new.level"), levels, chosen, (level) => [
    portrait(level),
    `${level}`,
    el("span", { class: "visually-hidden" }, ` ${t(`level.${level}.name`)}`),
  ]);

/** Make the list of the usual clocks, and of the chosen one if it is another. @param {string} chosen */
function clockChoice(chosen) {
  const options = [...new Set([...USUAL_CLOCKS, chosen])].filter(isClock).map((value) => {
    const [time, increment] = secondsOf(value).map(duration);
    const words = value.endsWith("+0") ? time : t("new.clock.time", { time, increment });
    return el("option", { value, selected: value === chosen }, words);
  });
  const none = el("option", { value: "" }, t("new.clock.none"));
  const list = el("select", { name: "clock" }, none, ...options);
  return el("label", { class: "field clock" }, t("new.clock"), list);
}

/** @param {number} seconds */
function duration(seconds) {
  const [count, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return count.toLocaleString(language(), { style: "unit", unit });
}

/** @param {Side} side */
function nameField(side) {
  const name = `${side}Name`;
  const value = setting(name);
  const input = el("input", { name, value, maxlength: LONGEST_NAME, autocomplete: "off" });
  return el("label", { class: "field" }, t(`new.name.${side}`), input);
}
