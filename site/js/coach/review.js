/** The review on a side board: a verdict on each move, and the lines that explain it. */

/** @import { Page, Scene, Shown, SideBoard } from "../types.js" */
/** @import { Line } from "./scenes.js" */
/** @import { Choice, Remark } from "./words.js" */
import { t } from "../i18n.js";
import { sameGame } from "../moves.js";
import { Findings } from "./findings.js";
import { Outlook } from "./outlook.js";
import { makePanel } from "./panel.js";
import { retry } from "./retry.js";
import { ofLine, ofMove } from "./scenes.js";
import { playOnButton, stepButtons } from "./steps.js";
import { button, isMoment, noteOn } from "./words.js";

/** The last game's, so that a second look costs nothing. @type {Findings | undefined} */
let kept;

/**
 * @param {Page} page
 * @param {Shown} shown
 */
export async function openReview(page, shown) {
  const { game } = shown;
  // A second tap may have come while this module was loading.
  if (!game || page.shown.mode === "review") return;
  if (!kept || !sameGame(kept.game, game)) kept = new Findings(page, game);
  const review = new Review(page, kept, shown);
  await review.open(game.moves.length);
  if (kept.state === "done") review.showTurningPoint();
  else if (kept.state === "stopped") review.search();
}

export class Review {
  /** @type {SideBoard | undefined} */
  #board;
  /** @type {Line | null} */
  #line = null;
  #origin;
  #outlook;
  #panel;

  /**
   * @param {Page} page
   * @param {Findings} findings
   * @param {Shown} origin What was on the board when the review was asked for.
   */
  constructor(page, findings, origin) {
    this.page = page;
    this.findings = findings;
    this.#origin = origin;
    this.#outlook = new Outlook(page);
    this.#panel = makePanel(this);
  }

  get seats() {
    const { players, names } = this.#origin;
    return { players: players ?? undefined, names };
  }

  /** The game under review, with the ending that it has if no other moves were tried. */
  get original() {
    const [{ game }, { original }] = [this.findings, this.#origin];
    return { game, outcome: original && sameGame(original.game, game) ? original.outcome : null };
  }

  /** @param {number} turn */
  async open(turn) {
    this.#board = await this.page.openSideBoard({
      ...this.seats,
      game: this.findings.game,
      turn,
      name: "review",
      title: () => t("coach.review.title"),
      ending: this.original.outcome,
      panel: this.#panel.element,
      decorate: (scene, board) => this.#decorate(scene, board),
      leave: () => this.leave(),
    });
  }

  /** The search goes on while the player tries a move again, and ends with any other mode. */
  leave() {
    this.#outlook.stop();
    queueMicrotask(() => {
      if (!["review", "retry"].includes(this.page.shown.mode)) this.findings.stop();
    });
  }

  async search() {
    const { page } = this;
    const [board, turn] = [this.#board, this.#board?.turn];
    if (!(await this.findings.seek())) return;
    page.announce(t("coach.review.done"));
    // A player who has begun to look around is left in peace.
    const unmoved = this.#board === board && board?.turn === turn && !board?.branched;
    if (unmoved && page.shown.mode === "review") this.showTurningPoint();
  }

  showTurningPoint() {
    const { remarks, turningPoint, moments } = this.findings;
    const index = moments.find((i) => remarks[i]?.unclaimed) ?? turningPoint ?? moments.at(-1);
    if (index !== undefined) this.goTo(index + 1);
  }

  /** @param {number} turn */
  goTo(turn) {
    this.#line = null;
    this.#board?.goTo(turn);
  }

  /**
   * @param {number} index
   * @param {Choice} choice
   */
  showLine(index, choice) {
    this.#line = { index, choice };
    const played = choice.move === this.findings.game.moves[index];
    if (!played) this.findings.revealed.add(index);
    this.#board?.explore(index, choice.line, played ? Math.min(2, choice.line.length) : 1);
    scrollTo(0, 0);
  }

  /**
   * @param {Scene} scene
   * @param {SideBoard} board
   * @returns {Scene}
   */
  #decorate(scene, board) {
    const { game, remarks, moments } = this.findings;
    const { turn } = board;
    const line = this.#lineOnShow(board);
    const parting = board.line.moves.findIndex((move, index) => move !== game.moves[index]);
    const shared = parting < 0 ? board.line.moves.length : parting;
    const subject = line ? line.index + 1 : Math.min(turn, shared);
    const playOn = playOnButton(this.page, board);
    // The panel follows the scene that is about to be drawn.
    queueMicrotask(() => this.#panel.draw(subject, playOn));

    const toReview = button("to-review", () => this.goTo(subject));
    let [words, buttons] = [ofMove(this.findings, turn), this.#buttonsAt(turn)];
    if (line) [words, buttons] = [ofLine(game, line, turn), [toReview]];
    if (line || turn <= shared) this.#outlook.stop();
    else {
      const outlook = this.#outlook.on(scene, board);
      [words, buttons] = [outlook.words, [toReview, outlook.play]];
    }
    const [back, forward] = stepButtons(board);
    const notes = moments
      .filter((index) => index < shared)
      .map((index) => [index, noteOn(/** @type {Remark} */ (remarks[index]))]);
    const actions = [back, ...[...buttons, playOn].slice(0, 2), forward];
    return { ...scene, ...words, notes: Object.fromEntries(notes), actions };
  }

  /** @param {SideBoard} board */
  #lineOnShow({ line: { moves }, turn }) {
    const line = this.#line;
    if (!line || turn <= line.index) return null;
    return moves.slice(line.index).join() === line.choice.line.join() ? line : null;
  }

  /** @param {number} turn */
  #buttonsAt(turn) {
    const { remarks, moments } = this.findings;
    const remark = remarks[turn - 1];
    const instead = remark?.instead;
    if (isMoment(remark) && instead) {
      return [
        button("better", () => this.showLine(turn - 1, instead)),
        button("retry", () => retry(this, turn - 1), { primary: true }),
      ];
    }
    const next = moments.find((index) => index >= turn) ?? moments[0];
    return [button("next-moment", () => this.goTo(next + 1), { disabled: next === undefined })];
  }
}
