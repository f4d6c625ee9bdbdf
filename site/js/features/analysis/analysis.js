/** The analysis board: a tree of moves to step through and add to, with the value of every move. */

/** @import { GameRecord, Original, Outcome, PartialView } from "../../lib/types.js" */
/** @import { Action } from "../../ui/buttons.js" */
import { Cursor } from "../../game/cursor.js";
import { NEW_GAME, opponent, sameGame } from "../../game/moves.js";
import { mainline, nodesOf } from "../../game/tree.js";
import { sideName, t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { holdInHand } from "../../match/in-hand.js";
import { match } from "../../match/match.js";
import { playOn } from "../../match/new-game.js";
import { withSavedWork } from "../../match/saved-work.js";
import { SideBoard } from "../../shell/side-board.js";
import { stage } from "../../shell/stage.js";
import { analyses } from "../../storage/analyses.js";
import { choose, setting } from "../../storage/settings.js";
import { visits } from "../../storage/visits.js";
import { action } from "../../ui/buttons.js";
import { isDialogOpen } from "../../ui/dialog.js";
import { complain, notify } from "../../ui/notice.js";
import { hideBadges } from "./badges.js";
import { Engine } from "./engine.js";
import { makePanel } from "./panel.js";
import { isSaved, save } from "./saving.js";
import { standingInWords } from "./words.js";

/** Name an opened game by where it is from. @param {Original} original */
function titleKeyOf({ played, outcome, keptAs, tags }) {
  if (keptAs || (played && outcome)) return "records.title.kept";
  return played ? "place.analyse" : tags ? "records.title.opened" : "link.title";
}

/** @param {Outcome} outcome */
const endingInWords = ({ winner, reason }) =>
  winner ? t(`end.${reason}`, { loser: sideName(opponent(winner)) }) : t("end.draw");

/**
 * What the analysis board is handed of other features.
 * @typedef {object} Others
 * @property {() => Action[]} sources The ways to bring a game to an empty board.
 * @property {() => unknown} review
 * @property {(record: GameRecord) => unknown} keepGame Imports it to My games.
 */

export class Analysis extends SideBoard {
  name = "analysis";
  orientation = { quarters: 0, mirrored: false };
  engine = new Engine();
  /** Whether My games has all that is on the board. */
  isSaved = false;
  #stopWatching = () => {};

  /** @param {Original} original @param {string} path "" for an opened game. @param {Others} others */
  constructor(original, path, others) {
    const { played, game, outcome, keptAs } = original;
    super(original, path ? "place.analyse" : titleKeyOf(original));
    this.path = path;
    this.others = others;
    this.hasMarks = Boolean(path) && setting("marks");
    // Such a game stays what its address and its link name, whatever is tried after it.
    if (outcome || (game.moves.length && (played || !(path || keptAs)))) {
      this.original = { asOpened: { moves: game.moves, outcome }, ...original };
    }
    Object.assign(this, makePanel(this));
  }

  get address() {
    return this.path && sameGame(this.original.game, NEW_GAME) ? this.path : super.address;
  }

  /** Whether it has neither a move, a position nor a comment. */
  get isEmpty() {
    const { root, game } = this.cursor;
    return !root.children.length && !root.comment && !game.start;
  }

  /** Whether this is work to return to. An empty board and the untouched match are not. */
  get #isInHand() {
    const { original, cursor } = this;
    const isAsPlayed = nodesOf(cursor.root).every(
      ({ comment, mark }, index) => !comment && !mark && index <= original.game.moves.length,
    );
    return !this.isEmpty && !(isAsPlayed && original.played?.id === match.saved.id);
  }

  enter() {
    this.isSaved = isSaved(this);
    this.updateHand();
    this.#stopWatching = analyses.watch(() => this.#followOtherTab().catch(complain));
  }

  leave() {
    this.engine.follow();
    hideBadges();
    this.#stopWatching();
  }

  /** Take up what another tab has made of this analysis. */
  async #followOtherTab() {
    const { original, cursor } = this;
    const latest = await withSavedWork(original);
    if (latest.saved === original.saved || this.original !== original || isDialogOpen()) return;
    this.original = { asOpened: original.asOpened, ...latest };
    this.cursor = new Cursor(latest.game, cursor.ply, latest.nodes);
    this.isSaved = true;
    notify("edit", null);
    stage.refresh();
  }

  keep() {
    const details = { ...super.keep(), hasMarks: this.hasMarks, orientation: this.orientation };
    if (this.#isInHand) holdInHand(this.address, details);
    return details;
  }

  /** Store the board as what Analyse returns to, or else that there is no such work. */
  updateHand() {
    if (this.#isInHand) this.keep();
    else visits.hold(null);
  }

  /** @param {ReturnType<Analysis["keep"]>} [kept] */
  restore(kept) {
    if (kept) Object.assign(this, { hasMarks: kept.hasMarks, orientation: kept.orientation });
    return super.restore(kept);
  }

  /** Play a move from the position on the board, if the tree has room. @param {string} move */
  play(move) {
    const { cursor } = this;
    const { line, tree } = SETUP.limits;
    const isNew = !cursor.node.children.some((child) => child.move === move);
    notify("edit", null);
    if (isNew && (cursor.ply >= line || nodesOf(cursor.root).length > tree))
      return notify("edit", () => t("analysis.full", { line, tree }));
    cursor.play(move);
    if (isNew) this.changed();
  }

  /** Make the tree's main line the game, and save the work. */
  changed() {
    const { cursor, original } = this;
    const moves = mainline(cursor.root).map(({ move }) => move);
    const isAsOpened = original.asOpened?.moves.every((move, ply) => move === moves[ply]);
    const line = (isAsOpened && original.asOpened) || { moves, outcome: null };
    cursor.game = { ...original.game, moves: line.moves };
    this.original = { ...original, game: cursor.game, outcome: line.outcome };
    save(this);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { cursor, engine, hasMarks } = this;
    const scene = super.scene(view);
    const isOpen = hasMarks && Boolean(view.legal?.length);
    const ending = isOpen &&
      scene.outcome && { outcome: null, headline: endingInWords(scene.outcome) };
    engine.follow(isOpen ? cursor.here : undefined);
    if (isOpen && sameGame(cursor.here, match.saved)) match.noteHelp();
    const [back, forward] = this.stepActions();
    const marks = action(hasMarks ? "hide-marks" : "show-marks", () => this.#toggleMarks());
    const middle = cursor.isVariation
      ? action("main-line", () => this.showGame(cursor.sharedPlies))
      : cursor.path.length > 1 && action("review", this.others.review);
    const actions = [back, marks, middle, playOn(cursor.here), forward];
    const words = isOpen && standingInWords(engine, view.turn);
    return {
      ...scene,
      ...words,
      ...ending,
      playsOn: Boolean(view.legal?.length),
      orientation: this.orientation,
      actions,
    };
  }

  #toggleMarks() {
    this.hasMarks = !this.hasMarks;
    if (this.path) choose({ marks: this.hasMarks });
    stage.refresh();
  }
}
