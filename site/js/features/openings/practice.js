/** The first moves against sound replies, from the empty board or from where a trap is set. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { PartialView, Side } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Choice, Trap } from "./words.js" */
import { beat, Exercise } from "../../exercise/exercise.js";
import { NEW_GAME, opponent, sideAt } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { analyse, Card, showTrap, tryTrap } from "./card.js";
import { Refutation } from "./refutation.js";
import { OVERVIEW, safeMoves, trapWords } from "./words.js";

/** @implements {Mode} */
export class Practice extends Exercise {
  name = "opening-practice";
  #card = new Card();
  panel = this.#card.element;
  #choice = /** @type {Choice} */ ({});
  #seed = Math.floor(Math.random() * 2 ** 31);
  #trap;

  /** @param {Side} side @param {Trap} [trap] */
  constructor(side, trap) {
    super();
    this.side = side;
    this.#trap = trap;
    this.address = `${OVERVIEW}/${trap ? `${trap.name}/avoid` : `practice/${side}`}`;
  }

  title = () => t("openings.title");

  /** @returns {Practice} */
  another = (side = this.side) => new Practice(side, this.#trap);

  /** @param {{seed?: number, moves?: string[]}} [kept] */
  open({ seed = this.#seed, moves = this.#trap?.leadIn ?? [] } = {}) {
    this.#seed = seed;
    return this.begin(() => this.#goOn(moves));
  }

  /** A trap that was avoided is set afresh when the player comes back to it. */
  keep = () =>
    this.#trap && this.done ? {} : { seed: this.#seed, moves: this.cursor?.here.moves };

  /** @param {string} move */
  play(move) {
    if (this.#choice.best.includes(move)) {
      return this.work(() => this.#goOn([...this.game.moves, move]));
    }
    // The verdict is the book's, so it stands even if no refutation can be had.
    this.message = () => ({ headline: t("openings.loses", { move }), status: "" });
    sound("refuse");
    return this.work(async () => {
      const moves = [...this.game.moves, move];
      const [{ steps }] = await Promise.all([this.ask("openings.refute", { moves }), beat()]);
      if (stage.mode === this) new Refutation(this, move, steps).open();
    });
  }

  drawPanel() {
    const [trap, other] = [this.#trap, opponent(this.side)];
    const swap = action(`practise-${other}`, () => this.another(other).open());
    this.#card.draw({
      title: trap ? trapWords(trap, "name") : t("openings.practice"),
      texts: [],
      small: t("openings.practice.honesty"),
      links: [trap ? showTrap(trap) : swap],
    });
  }

  /** @param {PartialView} view */
  scene(view) {
    return { ...super.scene(view), actions: this.#actions() };
  }

  #actions() {
    const [{ busy }, trap] = [this, this.#trap];
    const restart = action("restart", () => this.another().open());
    if (!this.cursor) return [!busy && action("retry", restart.run)];
    if (!this.done) {
      const show = () => stage.say(() => safeMoves(this.#choice));
      return [action("safe-moves", show, { icon: "hint", disabled: busy }), restart];
    }
    const next = trap
      ? tryTrap(trap, "punish", "primary")
      : { ...playOn(this.game, this.side), label: t("openings.play-on"), tone: "primary" };
    return [next, restart, analyse(this.game)];
  }

  /** Show these moves, and the computer's reply if one is due. @param {string[]} moves */
  async #goOn(moves) {
    const game = { ...NEW_GAME, moves };
    const choice = await this.ask("openings.judge", { moves });
    const hasEnded = !choice.best.length;
    if (hasEnded || sideAt(game) === this.side) {
      await this.show(game, hasEnded ? bookEnds : () => this.#prompt(moves, choice));
      [this.#choice, this.done] = [choice, hasEnded];
      return;
    }
    await this.show(game, () => ({ headline: this.#headline(moves.at(-1)), status: "" }));
    const asked = this.ask("openings.reply", { moves, seed: this.#seed });
    const [{ move }] = await Promise.all([asked, beat()]);
    await this.#goOn([...moves, move]);
  }

  /** @param {string} [own] The player's last move. */
  #headline(own) {
    if (own) return t("openings.holds", { move: own });
    return t("learn.you-play", { side: sideName(this.side) });
  }

  /** @param {string[]} moves @param {Choice} choice @returns {Advice} */
  #prompt(moves, { verdicts, losing }) {
    const total = Object.keys(verdicts).length;
    const status = t(losing ? "openings.losing" : "openings.none-losing", { count: losing, total });
    const isTrapSet = moves.length === this.#trap?.leadIn.length;
    return { headline: this.#headline(isTrapSet ? undefined : moves.at(-2)), status };
  }
}

/** Both sides have made only sound moves, so the empty board's draw still stands. */
const bookEnds = () => ({ headline: t("openings.end"), status: t("openings.end.draw") });
