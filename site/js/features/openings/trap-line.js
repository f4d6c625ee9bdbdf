/** A trap, told move by move: the way there, the mistake, and the solution's refutation. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Trap } from "./words.js" */
import { marksOn } from "../../board/marks.js";
import { opponent } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { analyse, Card, nextTrap, tryTrap } from "./card.js";
import { Line } from "./line.js";
import { OVERVIEW, safeMoves, stepInWords, trapWords } from "./words.js";

/** @implements {Mode} */
export class TrapLine extends Line {
  name = "trap";
  #card = new Card();
  panel = this.#card.element;
  #trap;

  /** @param {Trap} trap */
  constructor(trap) {
    const moves = trap.steps.map(({ move }) => move);
    super(moves, trap.leadIn.length);
    this.#trap = trap;
    this.address = `${OVERVIEW}/${trap.name}`;
  }

  /** @param {number} ply */
  open(ply) {
    this.cursor.goTo(ply);
    stage.enter(this);
  }

  keep = () => ({ ply: this.cursor.ply });

  drawPanel() {
    const trap = this.#trap;
    const length = t("openings.wins-in", {
      side: this.#winner,
      move: trap.mistake,
      count: trap.winsIn,
    });
    this.#card.draw({
      title: t("openings.instead"),
      texts: [trapWords(trap, "instead")],
      small: `${length} ${t("openings.trap.honesty")}`,
      links: [action("safe-moves", this.#showSafeMoves), analyse(this.cursor.here), nextTrap(trap)],
    });
  }

  scene() {
    const [{ cursor }, trap] = [this, this.#trap];
    const [back, forward] = this.stepActions();
    const actions = [
      back,
      tryTrap(trap, "avoid", cursor.atEnd ? "primary" : ""),
      tryTrap(trap, "punish"),
      { ...forward, tone: cursor.atEnd ? "" : "primary" },
    ];
    return { ...this.frame(), headline: trapWords(trap, "name"), ...this.#caption(), actions };
  }

  get #winner() {
    return sideName(opponent(this.#trap.loser));
  }

  /** @returns {Advice} */
  #caption() {
    const [{ ply, atEnd }, trap] = [this.cursor, this.#trap];
    if (!ply) return { status: t("openings.step-on") };
    if (ply === this.mistake) {
      return { status: trapWords(trap, "about"), marks: marksOn([trap.mistake], "bad") };
    }
    const step = stepInWords(trap.steps[ply - 1]);
    if (ply === this.mistake + 1) {
      return { ...step, headline: t("openings.loses", { move: trap.mistake }) };
    }
    if (ply === this.mistake + 2) return { ...step, status: trapWords(trap, "why") };
    if (!atEnd) return step;
    const rest = t("openings.moves-left", { side: this.#winner, count: trap.movesLeft });
    return { ...step, status: `${step.status} ${rest}` };
  }

  #showSafeMoves = () => {
    stage.goTo(this.mistake);
    stage.say(() => safeMoves(this.#trap.choice));
    scrollTo(0, 0);
  };
}
