/** The review on a side board: a verdict on each move, and the lines that explain it. */

/** @import { App } from "../../app/controller.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Choice } from "../../ui/coach-words.js" */
/** @import { Original } from "../../ui/scene.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Line } from "./scenes.js" */
import { playOn } from "../../app/new-game.js";
import { Outlook } from "../../app/outlook.js";
import { SideBoard } from "../../app/side-board.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { makePanel } from "./panel.js";
import { Retry } from "./retry.js";
import { ofLine, ofMove } from "./scenes.js";

export class Review extends SideBoard {
  name = "review";
  path = "analyse/review";
  #outlook = new Outlook(this);
  /** The line that was last asked for. @type {Line | null} */
  #line = null;

  /** @param {App} app @param {Original} original @param {Findings} findings */
  constructor(app, original, findings) {
    super(app, original, "coach.review.title");
    this.findings = findings;
    const { element, draw } = makePanel(this);
    this.panel = element;
    this.drawPanel = () => draw(this.#subject);
  }

  /** The search goes on while the player tries a move again. @param {Mode} next */
  leave(next) {
    this.#outlook.stop();
    if (next !== this && !(next instanceof Retry)) queueMicrotask(() => this.findings.stop());
  }

  async search() {
    const { ply } = this.cursor;
    await this.findings.search();
    announce(t("coach.review.done"));
    // A player who has begun to look around is left in peace.
    const unmoved = this.cursor.ply === ply && !this.cursor.isVariation;
    if (unmoved && this.app.state.mode === this) this.showFirstMoment();
  }

  showFirstMoment() {
    const index = this.findings.story.firstShown;
    if (index !== null) this.showGame(index + 1);
  }

  /** @param {number} ply */
  showGame(ply) {
    this.#line = null;
    super.showGame(ply);
  }

  /** @param {number} index @param {Choice} choice */
  showLine(index, choice) {
    const { game, revealed } = this.findings;
    const wasPlayed = choice.move === game.moves[index];
    if (!wasPlayed) revealed.add(index);
    this.#line = { index, choice };
    this.cursor.showLine(
      [...game.moves.slice(0, index), ...choice.line],
      index + (wasPlayed ? 2 : 1),
    );
    this.app.refresh();
    scrollTo(0, 0);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { app, findings, cursor } = this;
    const [line, shared] = [this.#lineOnShow, cursor.sharedPlies];
    const toReview = action("review-to-review", () => this.showGame(this.#subject));
    let [advice, actions] = [ofMove(findings, cursor.ply), this.#actionsAt(cursor.ply)];
    if (line) [advice, actions] = [ofLine(findings.game, line, cursor.ply), [toReview]];
    if (line || cursor.ply <= shared) this.#outlook.stop();
    else [advice, actions] = [this.#outlook.advice(view), [toReview, this.#outlook.action()]];
    const noted = findings.moments.filter((index) => index < shared);
    const notes = Object.fromEntries(noted.map((index) => [index, findings.noteOn(index)]));
    const [back, forward] = this.stepActions();
    const middle = [...actions, playOn(app, cursor.here)].slice(0, 2);
    return { ...super.scene(view), ...advice, notes, actions: [back, ...middle, forward] };
  }

  get #lineOnShow() {
    const [line, { cursor }] = [this.#line, this];
    if (!line || cursor.ply <= line.index) return null;
    return `${cursor.line.moves.slice(line.index)}` === `${line.choice.line}` ? line : null;
  }

  /** The plies of the game up to the move that is being explained, with that move. */
  get #subject() {
    const line = this.#lineOnShow;
    return line ? line.index + 1 : Math.min(this.cursor.ply, this.cursor.sharedPlies);
  }

  /** @param {number} ply */
  #actionsAt(ply) {
    const { annotations, moments } = this.findings;
    const { symbol, instead } = annotations[ply - 1] ?? {};
    if (symbol && instead) {
      return [
        action("review-better", () => this.showLine(ply - 1, instead)),
        action("review-retry", () => new Retry(this, ply - 1).open(), { tone: "primary" }),
      ];
    }
    const next = moments.find((index) => index >= ply) ?? moments[0];
    return [
      action("review-next-moment", () => this.showGame(next + 1), { disabled: !moments.length }),
    ];
  }
}
