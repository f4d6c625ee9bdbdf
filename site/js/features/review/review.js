/** The review on a side board: a verdict on each move, and the lines that explain it. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Choice, Original, PartialView, Side } from "../../lib/types.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Line } from "./scenes.js" */
import { loneSide, opponent, sameGame } from "../../game/moves.js";
import { nodesOf, promote } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { gameAddress } from "../../shell/address.js";
import { SideBoard } from "../../shell/side-board.js";
import { stage } from "../../shell/stage.js";
import { keepSummary } from "../../storage/summaries.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { annotated } from "./annotated.js";
import { storeMoments } from "./moments.js";
import { Outlook } from "./outlook.js";
import { makePanel } from "./panel.js";
import { Retry } from "./retry.js";
import { ofLine, ofMove } from "./scenes.js";

export class Review extends SideBoard {
  name = "review";
  path = "analyse/review";
  /** The move to try again once the search is done. @type {number | null} */
  awaited = null;
  #outlook = new Outlook(this);
  /** The line that was last asked for. @type {Line | null} */
  #line = null;
  /** @type {Side | undefined} */
  #side;

  /** @param {Original} original @param {Findings} findings */
  constructor(original, findings) {
    super(original, "coach.review.title");
    promote(this.cursor.node);
    this.findings = findings;
    const { element, draw } = makePanel(this);
    this.panel = element;
    this.drawPanel = () => draw(this.#subject);
  }

  /** @returns {string} */
  get address() {
    return this.awaited === null ? super.address : this.retryAddress(this.awaited);
  }

  /** @param {number} index */
  retryAddress = (index) => gameAddress(`${this.path}&retry=${index + 1}`, this.original);

  /** Stop searching, unless the player is only trying a move again. @param {Mode} next */
  leave(next) {
    this.#outlook.stop();
    if (next !== this && !(next instanceof Retry)) queueMicrotask(() => this.findings.stop());
  }

  keep() {
    return { ...super.keep(), line: this.#line };
  }

  /** @param {ReturnType<SideBoard["keep"]> & {line?: Line | null}} [kept] */
  restore(kept) {
    this.#line = kept?.line ?? null;
    return super.restore(kept);
  }

  /** The player's side, or else the loser's, if the game has either. */
  get #learner() {
    const winner = this.original.outcome?.winner;
    return loneSide(this.seats.players) ?? (winner ? opponent(winner) : undefined);
  }

  /** The side whose moments are listed. */
  get side() {
    const { annotations, story } = this.findings;
    return this.#side ?? this.#learner ?? annotations[story.firstShown ?? -1]?.side ?? "white";
  }

  /** The player's own moments, if the game was played here and its moves are unchanged. */
  get ownMoments() {
    const { game, played, asOpened = game } = this.original;
    const players = `${asOpened.moves}` === `${game.moves}` ? played?.players : null;
    return this.findings.story.moments.filter(({ side }) => players?.[side] === "person");
  }

  /** @param {() => unknown} onReady */
  async search(onReady = () => this.showFirstMoment()) {
    const { findings, cursor } = this;
    const { ply, line } = cursor;
    if (findings.state !== "done") {
      await findings.search(this.#learner);
      announce(t("coach.review.done"));
    }
    keepSummary(findings.game, findings.story.mistakes, storeMoments(this.ownMoments));
    this.awaited = null;
    // A player who has begun to look around is left in peace.
    const unmoved = cursor.ply === ply && sameGame(cursor.line, line);
    if (unmoved && stage.mode === this) onReady();
    stage.refresh();
  }

  showFirstMoment() {
    const index = this.findings.story.firstShown;
    if (index !== null) this.showGame(index + 1);
  }

  /** @param {Side} side */
  showSide(side) {
    this.#side = side;
    const [first] = this.findings.highlights(side);
    this.showGame(first === undefined ? this.#subject : first + 1);
    scrollTo(0, 0);
  }

  /** @param {number} index */
  retry(index) {
    const { findings } = this;
    return findings.isMarked(index) && findings.betterAt(index) && new Retry(this, index).open();
  }

  /** @param {number} ply */
  showGame(ply) {
    this.#line = null;
    super.showGame(ply);
  }

  /** @param {number} index @param {Choice} choice @param {number} plies Of its line to play. */
  showLine(index, choice, plies = 1) {
    const { game, revealed } = this.findings;
    if (choice.move !== game.moves[index]) revealed.add(index);
    this.#line = { index, choice };
    this.cursor.showLine([...game.moves.slice(0, index), ...choice.line], index + plies);
    stage.refresh();
    scrollTo(0, 0);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { findings, cursor } = this;
    const [line, shared] = [this.#lineOnShow, cursor.sharedPlies];
    const toReview = action("review-to-review", () => this.showGame(this.#subject));
    let [advice, actions] = [ofMove(findings, cursor.ply), [this.#nextStep(cursor.ply)]];
    if (line) [advice, actions] = [ofLine(findings, line, cursor.ply), [toReview]];
    if (line || cursor.ply <= shared) this.#outlook.stop();
    else [advice, actions] = [this.#outlook.advice(view), [toReview, this.#outlook.action()]];
    const noted = findings.marked.filter((index) => index < shared);
    const notes = Object.fromEntries(noted.map((index) => [index, findings.noteOn(index)]));
    const [back, forward] = this.stepActions();
    const nodes = () => annotated(findings, nodesOf(cursor.root));
    const scene = { ...super.scene(view), ...advice, notes, nodes };
    // A notice of the rules would be a second thing to read.
    return { ...scene, view: { ...view, notices: [] }, actions: [back, ...actions, forward] };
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

  /** Return the one button for a move of the game. @param {number} ply */
  #nextStep(ply) {
    const { findings } = this;
    const { state, marked, game } = findings;
    // The review opens on the last move, which is no choice of the player's.
    const isOpening = state === "working" && ply === game.moves.length;
    if (!isOpening && findings.isMarked(ply - 1) && findings.betterAt(ply - 1))
      return action("review-retry", () => this.retry(ply - 1), { tone: "primary", icon: "retry" });
    if (state === "working") return action("review-stop", () => findings.stop());
    if (state === "stopped") return action("review-game", () => this.search());
    if (!marked.length) return playOn(this.cursor.here);
    const next = marked.find((index) => index >= ply) ?? marked[0];
    return action("review-next-moment", () => this.showGame(next + 1));
  }
}
