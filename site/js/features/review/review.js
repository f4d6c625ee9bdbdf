/** The review on a side board: a verdict on each move, and the lines that explain it. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Choice, Original, PartialView, Side } from "../../lib/types.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Line } from "./scenes.js" */
import { recordProgress } from "../../exercise/progress.js";
import { loneSide, opponent, sameGame } from "../../game/moves.js";
import { nodesOf, promote } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { holdInHand } from "../../match/in-hand.js";
import { playOn } from "../../match/new-game.js";
import { gameAddress } from "../../shell/address.js";
import { Query } from "../../shell/query.js";
import { SideBoard } from "../../shell/side-board.js";
import { stage } from "../../shell/stage.js";
import { withMoments } from "../../storage/progress-format.js";
import { keepSummary } from "../../storage/summaries.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { annotated } from "./annotated.js";
import { isMarked } from "./findings.js";
import { makePanel } from "./panel.js";
import { Retry } from "./retry.js";
import { ofLine, ofMove, ofOutlook } from "./scenes.js";
import { noteOn } from "./words.js";

export class Review extends SideBoard {
  name = "review";
  path = "analyse/review";
  /** The move to try again once the search is done. @type {number | null} */
  awaited = null;
  /** The computer's view of a position that the player tries. */
  #outlook = new Query("coach.hint");
  /** The line that was last asked for. @type {Line | null} */
  #line = null;
  /** @type {Side | undefined} */
  #side;
  /** Whether the player has played a move of their own, which makes this work to return to. */
  #hasTried = false;

  /** @param {Original} original @param {Findings} findings */
  constructor(original, findings) {
    super(original, "coach.review.title");
    promote(this.cursor.node);
    this.findings = findings;
    Object.assign(this, makePanel(this));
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
    if (next !== this && !(next instanceof Retry)) this.findings.query.stop();
  }

  /** @param {string} move */
  play(move) {
    super.play(move);
    this.#hasTried ||= this.cursor.isVariation;
  }

  keep() {
    const details = { ...super.keep(), line: this.#line, hasTried: this.#hasTried };
    if (this.#hasTried) holdInHand(super.address, details);
    return details;
  }

  /** @param {Partial<ReturnType<Review["keep"]>> & ReturnType<SideBoard["keep"]>} [kept] */
  restore(kept) {
    [this.#line, this.#hasTried] = [kept?.line ?? null, Boolean(kept?.hasTried)];
    return super.restore(kept);
  }

  /** The player's side, or else the loser's, if the game has either. */
  get #learner() {
    const winner = this.original.outcome?.winner;
    return loneSide(this.seats.players) ?? (winner ? opponent(winner) : undefined);
  }

  /** The side whose moments are listed. */
  get side() {
    const { remarks, story } = this.findings;
    return this.#side ?? this.#learner ?? remarks[story.firstShown ?? -1]?.side ?? "white";
  }

  /** The player's own moments to practise, if the game was played here and its moves are unchanged. */
  get ownMoments() {
    const { game, played, asOpened = game } = this.original;
    const players = `${asOpened.moves}` === `${game.moves}` ? played?.players : null;
    return this.findings.remarks.flatMap(({ side, practice }) =>
      practice && players?.[side] === "person" ? { ...practice, solved: false } : [],
    );
  }

  /** @param {() => unknown} onReady */
  async search(onReady = () => this.showFirstMoment()) {
    const { findings, cursor } = this;
    const { ply, line } = cursor;
    if (!findings.isDone) {
      const searching = findings.search(this.#learner);
      stage.refresh();
      await searching;
      if (!findings.isDone) return;
      announce(t("coach.review.done"));
    }
    this.#store();
    this.awaited = null;
    // A player who has begun to look around is left in peace.
    const unmoved = cursor.ply === ply && sameGame(cursor.line, line);
    if (unmoved && stage.mode === this) onReady();
    stage.refresh();
  }

  /** Keep the game's summary, and its moments for practice. One that was solved stays so. */
  #store() {
    const [{ game, story }, added] = [this.findings, this.ownMoments];
    if (added.length) recordProgress(({ moments }) => ({ moments: withMoments(moments, added) }));
    const ids = added.map(({ id }) => id);
    keepSummary(game, story.mistakes ?? [], ids);
  }

  showFirstMoment() {
    const index = this.findings.story.firstShown;
    if (typeof index === "number") this.showGame(index + 1);
  }

  /** @param {Side} side */
  showSide(side) {
    this.#side = side;
    const [first] = this.findings.highlights(side);
    this.showGame(first ? first.index + 1 : this.subject);
    scrollTo(0, 0);
  }

  /** @param {number} index */
  retry(index) {
    const remark = this.findings.remarks[index];
    return remark?.better && isMarked(remark) && new Retry(this, remark).open();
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
    const isTried = !line && cursor.ply > shared;
    if (isTried && view.legal?.length) this.#outlook.ask({ game: cursor.here });
    else this.#outlook.stop();
    const toReview = action("review-to-review", () => this.showGame(this.subject));
    let advice = ofMove(findings, cursor.ply, this.side, this.original.outcome);
    let actions = [this.#nextStep(cursor.ply)];
    if (line) [advice, actions] = [ofLine(findings, line, cursor.ply), [toReview]];
    if (isTried)
      [advice, actions] = [ofOutlook(this.#outlook, view.turn), [toReview, this.#advised()]];
    const noted = findings.marked.filter(({ index }) => index < shared);
    const notes = Object.fromEntries(noted.map((remark) => [remark.index, noteOn(remark)]));
    const [back, forward] = this.stepActions();
    const nodes = () => annotated(findings, nodesOf(cursor.root));
    const scene = { ...super.scene(view), ...advice, notes, nodes, isUnfinished: !findings.isDone };
    // A notice of the rules would be a second thing to read.
    return { ...scene, view: { ...view, notices: [] }, actions: [back, ...actions, forward] };
  }

  get #lineOnShow() {
    const [line, { cursor }] = [this.#line, this];
    if (!line || cursor.ply <= line.index) return null;
    return `${cursor.line.moves.slice(line.index)}` === `${line.choice.line}` ? line : null;
  }

  /** The plies of the game up to the move that is being explained, with that move. */
  get subject() {
    const line = this.#lineOnShow;
    return line ? line.index + 1 : Math.min(this.cursor.ply, this.cursor.sharedPlies);
  }

  /** Return the button that plays the computer's move. */
  #advised() {
    const { answer } = this.#outlook;
    const play = () => {
      if (answer) this.play(answer.advised.move);
      stage.refresh();
    };
    return action("play-advised", play, { icon: "done", disabled: !answer });
  }

  /** Return the one button for a move of the game. @param {number} ply */
  #nextStep(ply) {
    const { isWorking, isDone, marked, game, query } = this.findings;
    // The review opens on the last move, which is no choice of the player's.
    const isOpening = isWorking && ply === game.moves.length;
    if (!isOpening && marked.some(({ index, better }) => index === ply - 1 && better))
      return action("review-retry", () => this.retry(ply - 1), { tone: "primary", icon: "retry" });
    if (isWorking) return action("review-stop", query.reset);
    if (!isDone) return action("review-game", () => this.search());
    // The other side's moments are no mistakes, unless they are faults too.
    const stops = marked.filter(({ symbol, side }) => symbol || side === this.side);
    const next = stops.find(({ index }) => index >= ply) ?? stops[0];
    if (!next) return playOn(this.cursor.here);
    return action("review-next-moment", () => this.showGame(next.index + 1));
  }
}
