/** The winner's side of a trap: the player finds the first moves of the refutation. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Trap } from "./words.js" */
import { beat, Exercise } from "../../exercise/exercise.js";
import { NEW_GAME, opponent } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { analyse, Card, nextTrap, showTrap } from "./card.js";
import { OVERVIEW, stepInWords, trapWords } from "./words.js";

/** @implements {Mode} */
export class Punishing extends Exercise {
  name = "trap-punishing";
  #card = new Card();
  panel = this.#card.element;
  #trap;
  /** How many of the trap's tasks are behind the player. */
  #found = 0;

  /** @param {Trap} trap */
  constructor(trap) {
    super();
    this.side = opponent(trap.loser);
    this.#trap = trap;
    this.address = `${OVERVIEW}/${trap.name}/punish`;
  }

  title = () => t("openings.title");

  /** @param {{found?: number}} [kept] */
  open({ found = 0 } = {}) {
    return this.begin(() => this.#pose(found));
  }

  /** One that is finished begins afresh when the player comes back to it. */
  keep = () => ({ found: this.done ? 0 : this.#found });

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  drawPanel() {
    this.#card.draw({
      title: trapWords(this.#trap, "name"),
      texts: this.done ? [trapWords(this.#trap, "why")] : [],
      small: t("openings.trap.honesty"),
      links: [showTrap(this.#trap)],
    });
  }

  /** @param {PartialView} view */
  scene(view) {
    return { ...super.scene(view), actions: this.#actions() };
  }

  #actions() {
    const [{ busy }, trap] = [this, this.#trap];
    const restart = action("restart", () => new Punishing(trap).open());
    if (!this.cursor) return [!busy && action("retry", restart.run)];
    if (this.done) {
      const goOn = { ...playOn(this.game, this.side), label: t("openings.play-on") };
      return [nextTrap(trap, "primary"), goOn, analyse(this.game)];
    }
    const show = () => stage.say(() => pointOut(this.#wanted));
    return [action("show-move", show, { icon: "hint", disabled: busy }), restart];
  }

  /** The line's next move. */
  get #wanted() {
    return this.#trap.steps[this.game.moves.length].move;
  }

  /** @param {number} found */
  async #pose(found) {
    const steps = this.#trap.steps.slice(0, this.#trap.leadIn.length + 1 + 2 * found);
    await this.show({ ...NEW_GAME, moves: steps.map(({ move }) => move) }, () => {
      const { status, marks } = stepInWords(steps[steps.length - 1]);
      const headline = found
        ? t("openings.right")
        : t("learn.you-play", { side: sideName(this.side) });
      return { headline, status: `${status} ${t("openings.find-win")}`, marks };
    });
    this.#found = found;
  }

  /** @param {string} move */
  async #judge(move) {
    const [{ tasks }, wanted] = [this.#trap, this.#wanted];
    const verdict = tasks[this.#found].verdicts[move];
    if (verdict !== "wins") {
      return this.refute(move, null, () => ({
        headline: t(`openings.${verdict}`, { move }),
        status: t("openings.find-win"),
      }));
    }
    if (this.#found === tasks.length - 1) return this.#finish(move);
    if (move !== wanted) {
      // Only the line's own positions have verdicts.
      this.message = () => ({ headline: t("openings.wins-too", { move }), ...pointOut(wanted) });
      return;
    }
    await this.advance(move, () => ({ headline: t("openings.right"), status: "" }));
    await beat();
    await this.#pose(this.#found + 1);
  }

  /** @param {string} move */
  async #finish(move) {
    await this.advance(move, () => ({
      headline: t("openings.punished"),
      status: t("openings.proven", { side: sideName(this.side) }),
    }));
    this.done = true;
    sound("win");
  }
}

/** @type {(move: string) => Advice} */
const pointOut = (move) => ({
  status: t("openings.line-goes", { move }),
  arrows: [{ move, kind: "hint" }],
});
