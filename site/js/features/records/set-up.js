/** "Set up a position": taps place the pieces, and Python says whether a game can start there. */

/** @import { App } from "../../app/controller.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { Game, Placement, Side } from "../../lib/types.js" */
import { addressOf, gameAddress } from "../../app/address.js";
import { askForGame } from "../../app/new-game.js";
import { NEW_GAME, positionText, SIDES, startOf } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { explain, language, t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { python } from "../../python/client.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { choices, chosenRules, houseRules, sideLabel } from "../../ui/choices.js";
import { sound } from "../../ui/sound.js";

/** @type {Placement} */
const EMPTY_BOARD = { pieces: {}, hands: { white: 0, black: 0 }, turn: "white" };

const POSITION = /^[WB.]{8}(\/[WB.]{8}){2} [wb] \d \d$/;

/** It begins with the position on the board. @param {App} app */
export function setUpFromBoard(app) {
  const { view, game } = app.state.scene;
  const hasPieces = !app.state.mode.boardless && Object.keys(view.pieces).length > 0;
  return new SetUp(app, hasPieces ? view : EMPTY_BOARD, game?.rules);
}

/** The position of an address may be half built. @param {App} app @param {URLSearchParams} fields */
export function setUpAt(app, fields) {
  const [start, rules] = [fields.get("from") ?? "", fields.get("rules") ?? ""];
  return new SetUp(
    app,
    POSITION.test(start) ? startOf({ ...NEW_GAME, start }, SETUP) : EMPTY_BOARD,
    rules,
  );
}

/** @implements {Mode} */
class SetUp {
  name = "set-up";
  repeats = true;
  isInHand = true;
  panel = el("form", {
    class: "stack set-up",
    onchange: () => this.#readPanel(),
    onsubmit: (event) => event.preventDefault(),
  });
  #verdictLine = el("p", { class: "record-news", role: "status" });
  /** The game that would start here, or why none can. @type {{game?: Game, error?: unknown}} */
  #verdict = {};
  #clearings = 0;

  /** @param {App} app @param {Placement} from */
  constructor(app, from, rules = "") {
    const { pieces, hands, turn } = from;
    this.app = app;
    /** @type {Placement} */
    this.placement = { pieces, hands, turn };
    this.rules = rules;
  }

  get address() {
    const from = positionText(this.placement, SETUP);
    return addressOf("analyse/set-up", { from, rules: this.rules });
  }

  keep = () => ({});
  title = () => t("action.set-up");
  enter = () => this.#change({});

  scene() {
    const { app } = this;
    const clear = () => {
      this.#clearings += 1;
      this.#change(EMPTY_BOARD);
    };
    const actions = [
      action("clear-board", clear),
      action("analyse-position", () =>
        this.#start((game) => app.router.go(gameAddress("analyse", { game, outcome: null }))),
      ),
      action("play-position", () => this.#start((game) => askForGame(app, game)), {
        tone: "primary",
      }),
    ];
    return { view: this.placement, status: t("records.set-up.advice"), actions };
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
    const { hands, turn } = this.placement;
    /** @param {Side} side */
    const hand = (side) => {
      const options = Array.from({ length: SETUP.opening.hands[side] + 1 }, (_, count) =>
        el("option", { selected: count === hands[side] }, `${count}`),
      );
      const select = el("select", { name: `${side}-hand` }, ...options);
      return el("label", { class: "field" }, t(`records.set-up.hand.${side}`), select);
    };
    // The form holds its own values, and would lose the focus if each change rebuilt it.
    redraw(this.panel, [language(), this.#clearings], () => [
      this.#verdictLine,
      choices("turn", t("records.set-up.turn"), SIDES, turn, sideLabel),
      el("div", { class: "set-up-hands" }, ...SIDES.map(hand)),
      el("p", { class: "muted" }, t("records.set-up.limits")),
      houseRules(this.rules),
    ]);
    const { game, error } = this.#verdict;
    const words = game ? t("records.set-up.ok") : error ? explain(error) : "";
    redraw(this.#verdictLine, words, () => [words]);
    this.#verdictLine.classList.toggle("bad", Boolean(error));
  }

  #readPanel() {
    const form = new FormData(this.panel);
    const [white, black] = SIDES.map((side) => Number(form.get(`${side}-hand`)));
    this.rules = chosenRules(this.panel);
    this.#change({ hands: { white, black }, turn: /** @type {Side} */ (form.get("turn")) });
  }

  /** @param {Partial<Placement>} fields @returns {Promise<boolean>} Whether it is still on show. */
  async #change(fields) {
    const [placement, { rules }] = [{ ...this.placement, ...fields }, this];
    this.placement = placement;
    this.app.refresh();
    const verdict = await python.request("records.set-up", { ...placement, rules }).then(
      ({ start }) => ({ game: { rules, start, moves: [] } }),
      (error) => ({ error }),
    );
    if (placement !== this.placement || this.app.state.mode !== this) return false;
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
    this.app.say(() => ({ status: explain(error) }));
  }
}
