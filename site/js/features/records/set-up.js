/** "Set up a position": taps place the pieces, and Python says whether a game can start there. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Game, Placement, Side, Variant } from "../../lib/types.js" */
import { NEW_GAME, positionText, SIDES, startOf } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { explain, language, t } from "../../lib/i18n.js";
import { BOARD_ALONE } from "../../lib/site.js";
import { rulesOf, variantOf } from "../../lib/variants.js";
import { holdInHand } from "../../match/in-hand.js";
import { askForGame } from "../../match/new-game.js";
import { python } from "../../python/client.js";
import { addressOf, gameAddress } from "../../shell/address.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { choices, chosenRules, houseRules, sideLabel } from "../../ui/choices.js";
import { sound } from "../../ui/sound.js";
import { variantChoice } from "../../ui/variant-choice.js";

/** @type {(variant: Variant) => Placement} */
const emptyBoard = ({ name }) => ({
  variant: name,
  pieces: {},
  hands: { white: 0, black: 0 },
  turn: "white",
});

const FEWEST = 3;
const POSITION = /^([WB./]+) [wb] (\d+) (\d+)$/;

/**
 * Read a position's text. Return the empty board if the variant can't show it.
 * @type {(start: string, variant: Variant) => Placement}
 */
function placementOf(start, variant) {
  const [, rings = "", ...hands] = start.match(POSITION) ?? [];
  const [empty] = positionText(emptyBoard(variant), variant).split(" ");
  const fits =
    rings.replace(/[WB]/g, ".") === empty &&
    hands.every((count) => +count <= variant.opening.hands.white);
  return fits ? startOf({ ...NEW_GAME, start }, variant) : emptyBoard(variant);
}

/** Begin setting up from the position on the board. */
export function setUpFromBoard() {
  const { view, game, boardless } = stage.scene;
  const hasPieces = !boardless && Object.keys(view.pieces).length > 0;
  const variant = variantOf(view.variant);
  return new SetUp(hasPieces ? positionText(view, variant) : "", game?.rules ?? rulesOf(variant));
}

/** @implements {Mode} */
export class SetUp {
  name = "set-up";
  panel = el("form", {
    class: "stack set-up",
    onchange: () => this.#readPanel(),
    onsubmit: (event) => event.preventDefault(),
  });
  #verdictLine = el("p", { class: "record-news", role: "status" });
  #fields = el("div", { class: "stack" });
  /** The game that would start here, or why none can. @type {{game?: Game, error?: unknown}} */
  #verdict = {};
  #clearings = 0;

  /** @param {string} start It may be half built. @param {string} rules */
  constructor(start, rules) {
    this.placement = placementOf(start, variantOf(rules));
    this.rules = rules;
  }

  get variant() {
    return variantOf(this.rules);
  }

  get address() {
    const from = positionText(this.placement, this.variant);
    return addressOf("analyse/set-up", { from, rules: this.rules });
  }

  keep() {
    holdInHand(this.address, {});
    return {};
  }

  title = () => t("action.set-up");
  enter = () => this.#change({});

  scene() {
    const clear = () => {
      this.#clearings += 1;
      this.#change(emptyBoard(this.variant));
    };
    /** @param {Game} game */
    const analyse = (game) => go(gameAddress("analyse", { game, outcome: null }));
    const play = () => this.#start((game) => askForGame({ from: game }));
    const actions = [
      action("clear-board", clear),
      action("analyse-position", () => this.#start(analyse)),
      action("play-position", play, { tone: "primary" }),
    ];
    const status = `${t("records.set-up.advice")} ${BOARD_ALONE ? "" : t("records.set-up.below")}`;
    return { view: this.placement, repeats: true, status, actions };
  }

  /** @param {string} point */
  tap(point) {
    const { [point]: old, ...pieces } = this.placement.pieces;
    const side = SIDES[SIDES.indexOf(old) + 1];
    if (side) pieces[point] = side;
    announce(`${point}, ${t(`point.${side ?? "empty"}`)}`);
    sound(side ? "place" : "remove");
    this.#change({ pieces });
  }

  drawPanel() {
    const [{ hands, turn }, { variant }] = [this.placement, this];
    const { name, opening, placesFirst } = variant;
    const most = opening.hands.white;
    const limits = [
      t(most > FEWEST ? "records.set-up.pieces" : "records.set-up.three-pieces", { most }),
      placesFirst ? t("records.set-up.hands") : "",
    ];
    /** @param {Side} side */
    const hand = (side) => {
      const options = Array.from({ length: most + 1 }, (_, count) =>
        el("option", { selected: count === hands[side] }, `${count}`),
      );
      const select = el("select", { name: `${side}-hand` }, ...options);
      return el("label", { class: "field" }, t(`records.set-up.hand.${side}`), select);
    };
    // The form holds its own values, and would lose the focus if each change rebuilt it.
    redraw(this.panel, language(), () => [this.#verdictLine, variantChoice(variant), this.#fields]);
    redraw(this.#fields, [language(), name, this.#clearings], () => [
      choices("turn", t("records.set-up.turn"), SIDES, turn, sideLabel),
      el("div", { class: "set-up-hands" }, ...SIDES.map(hand)),
      el("p", { class: "muted" }, limits.join(" ")),
      houseRules(this.rules),
    ]);
    const { game, error } = this.#verdict;
    const words = game ? t("records.set-up.ok") : error ? explain(error) : "";
    redraw(this.#verdictLine, words, () => [words]);
    this.#verdictLine.classList.toggle("bad", Boolean(error));
  }

  #readPanel() {
    const [form, before] = [new FormData(this.panel), this.variant];
    const [white, black] = SIDES.map((side) => Number(form.get(`${side}-hand`)));
    const turn = /** @type {Side} */ (form.get("turn"));
    this.rules = chosenRules(this.panel);
    // In another game, the position stays if that has its points and can hold its hands.
    const start = positionText({ ...this.placement, hands: { white, black }, turn }, before);
    this.#change(placementOf(start, this.variant));
  }

  /** @param {Partial<Placement>} fields @returns {Promise<boolean>} Whether it is still on show. */
  async #change(fields) {
    const [placement, { rules }] = [{ ...this.placement, ...fields }, this];
    this.placement = placement;
    stage.refresh();
    const game = { rules, start: positionText(placement, this.variant), moves: [] };
    const verdict = await python.request("records.set-up", { game }).then(
      (game) => ({ game }),
      (error) => ({ error }),
    );
    if (placement !== this.placement || stage.mode !== this) return false;
    this.#verdict = verdict;
    this.drawPanel();
    return true;
  }

  /** @param {(game: Game) => unknown} open */
  async #start(open) {
    if (!(await this.#change({}))) return;
    const { game, error } = this.#verdict;
    if (game) return open(game);
    // On a phone, the panel is out of sight.
    sound("refuse");
    stage.say(() => ({ status: explain(error) }));
  }
}
