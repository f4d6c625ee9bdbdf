/** "Set up a position": taps place the pieces, and Python says whether a game can start there. */

/** @import { Button, Game, Mode, Page, Placement, Side } from "../types.js" */
import { buttonsFor } from "../actions.js";
import { choices } from "../choices.js";
import { el } from "../dom.js";
import { ICONS } from "../icons.js";
import { chosenRules, houseRules, sideLabel } from "../match/new-game.js";
import { SIDES } from "../moves.js";
import { PATHS } from "./icons.js";

const HANDS = Array.from({ length: 10 }, (_, count) => count);

/** @returns {Placement} */
const emptyBoard = () => ({ pieces: {}, hands: { white: 0, black: 0 }, turn: "white" });

/** @implements {Mode} */
class SetUp {
  name = "set-up";
  repeats = true;
  panel = el("form", {
    class: "stack set-up",
    onchange: () => this.#readPanel(),
    onsubmit: (event) => event.preventDefault(),
  });
  #verdict = el("p", { class: "record-news", role: "status" });
  #stopListening = () => {};

  /** @param {Page} page The position on its board is the one to begin with. */
  constructor(page) {
    const { view, game } = page.shown;
    const { pieces, hands, turn } = Object.keys(view.pieces).length ? view : emptyBoard();
    this.page = page;
    /** @type {Placement} */
    this.placement = { pieces, hands, turn };
    this.rules = game?.rules ?? "";
  }

  title = () => this.page.t("records.set-up");

  enter() {
    this.#drawPanel();
    this.#stopListening = this.page.on("language", () => this.#drawPanel());
  }

  leave() {
    this.#stopListening();
  }

  scene() {
    const { t, startMatch } = this.page;
    /** @type {(name: string, icon: string, run: () => unknown) => Button} */
    const button = (name, icon, run) => ({ name, icon, run, label: t(`records.${name}`) });
    const play = () => this.#start((game) => startMatch({ game, ask: true }));
    const analyse = () => this.#start((game) => this.#analyse(game));
    const actions = [
      button("clear-board", PATHS.bin, () => this.#clear()),
      button("analyse-position", PATHS.lens, analyse),
      { ...button("play-position", ICONS.play, play), primary: true },
    ];
    return { view: this.placement, status: t("records.set-up.advice"), actions };
  }

  /** @param {string} point */
  tap(point) {
    const { [point]: old, ...pieces } = this.placement.pieces;
    const side = SIDES[SIDES.indexOf(old) + 1];
    if (side) pieces[point] = side;
    this.page.announce(`${point}, ${this.page.t(`point.${side ?? "empty"}`)}`);
    this.page.sound(side ? "place" : "remove");
    this.#change({ pieces });
  }

  #clear() {
    this.#change(emptyBoard());
    this.#drawPanel();
  }

  /** @param {Partial<Placement>} fields */
  #change(fields) {
    this.placement = { ...this.placement, ...fields };
    this.page.refresh();
    this.#judge();
  }

  #drawPanel() {
    const { t } = this.page;
    const { hands, turn } = this.placement;
    /** @param {Side} side */
    const hand = (side) => {
      const options = HANDS.map((count) =>
        el("option", { selected: count === hands[side] }, `${count}`),
      );
      const select = el("select", { name: `${side}-hand` }, ...options);
      return el("label", { class: "field" }, t(`records.set-up.hand.${side}`), select);
    };
    this.panel.replaceChildren(
      this.#verdict,
      choices("turn", t("records.set-up.turn"), SIDES, turn, sideLabel),
      el("div", { class: "set-up-hands" }, ...SIDES.map(hand)),
      el("p", { class: "muted" }, t("records.set-up.limits")),
      houseRules(this.rules),
    );
    this.#judge();
  }

  #readPanel() {
    const form = new FormData(this.panel);
    const [white, black] = SIDES.map((side) => Number(form.get(`${side}-hand`)));
    this.rules = chosenRules(this.panel);
    this.#change({ hands: { white, black }, turn: /** @type {Side} */ (form.get("turn")) });
  }

  /** @returns {Promise<{game?: Game, words: string} | null>} Null if it has changed meanwhile. */
  async #judge() {
    const { page, placement, rules } = this;
    const { game, words } = await page.python
      .request("records.set-up", { ...placement, rules })
      .then(
        ({ start }) => ({ game: { rules, start, moves: [] }, words: page.t("records.set-up.ok") }),
        (error) => ({ game: undefined, words: page.explain(error) }),
      );
    if (placement !== this.placement) return null;
    if (this.#verdict.textContent !== words) this.#verdict.textContent = words;
    this.#verdict.classList.toggle("bad", !game);
    return { game, words };
  }

  /** @param {(game: Game) => unknown} open */
  async #start(open) {
    const verdict = await this.#judge();
    if (!verdict || !this.panel.isConnected) return;
    if (verdict.game) return open(verdict.game);
    // On a phone, the panel is out of sight.
    this.page.sound("refuse");
    this.page.say(verdict.words);
  }

  /** @param {Game} game */
  async #analyse(game) {
    await this.page.openSideBoard({ game });
    const coach = buttonsFor("side", this.page.shown).find(({ name }) => name === "analyse");
    await coach?.run();
  }
}

/** @param {Page} page */
export const setUpPosition = (page) => page.enter(new SetUp(page));
