/** The analysis board: a tree of moves to step through and add to, with the value of every move. */

/** @import { App } from "../../app/controller.js" */
/** @import { Original, PartialView } from "../../lib/types.js" */
import { SideBoard } from "../../app/side-board.js";
import { NEW_GAME, sameGame } from "../../game/moves.js";
import { mainline, nodesOf } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { choose, setting } from "../../storage/settings.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { Badges } from "./badges.js";
import { Engine } from "./engine.js";
import { makePanel } from "./panel.js";
import { standingInWords } from "./words.js";

export class Analysis extends SideBoard {
  name = "analysis";
  orientation = { quarters: 0, mirrored: false };
  engine = new Engine(this.app.refresh);
  #badges = new Badges();
  /** A game that was opened stays what its address and its link name, whatever follows it. */
  #isOpened;

  /** @param {App} app @param {Original} original @param {string} path "" for an opened game. */
  constructor(app, original, path) {
    const { played, tags, known = {}, game } = original;
    const source = played ? "records.title.kept" : tags ? "records.title.opened" : "link.title";
    super(app, original, path ? "place.analyse" : source);
    this.path = path;
    this.hasMarks = Boolean(path) && setting("marks");
    this.#isOpened = !path && game.moves.length > 0;
    const names = played?.names ?? { white: known.White, black: known.Black };
    this.seats = { players: played?.players, names };
    const { element, draw } = makePanel(this);
    this.panel = element;
    this.drawPanel = () => {
      this.#badges.draw(this.engine.report?.moves ?? [], app.state.turn, app.board.grid);
      draw();
    };
  }

  get address() {
    return this.path && sameGame(this.original.game, NEW_GAME) ? this.path : super.address;
  }

  enter = () => this.#badges.show();

  leave() {
    this.engine.follow(null);
    this.#badges.hide();
  }

  keep() {
    return { ...super.keep(), hasMarks: this.hasMarks, orientation: this.orientation };
  }

  /** @param {ReturnType<Analysis["keep"]>} [kept] */
  restore(kept) {
    if (kept) Object.assign(this, { hasMarks: kept.hasMarks, orientation: kept.orientation });
    return super.restore(kept);
  }

  /** @param {string} move */
  play = (move) => this.playLine([move]);

  /** From the position on the board, as far as there is room. @param {string[]} moves */
  playLine(moves) {
    const { cursor } = this;
    const { line, tree } = SETUP.limits;
    notify("edit", null);
    for (const move of moves) {
      const isNew = !cursor.node.children.some((child) => child.move === move);
      if (isNew && (cursor.ply >= line || nodesOf(cursor.root).length > tree)) {
        notify("edit", () => t("analysis.full", { line, tree }));
        break;
      }
      cursor.play(move);
    }
    this.followMainLine();
  }

  /** After a change of the tree, its main line is the game. */
  followMainLine() {
    const { cursor, original } = this;
    const moves = mainline(cursor.root).map(({ move }) => move);
    const game = { ...original.game, moves };
    const goesOn = this.#isOpened && original.game.moves.every((move, ply) => move === moves[ply]);
    if (!goesOn && !sameGame(game, original.game))
      this.original = { ...original, game, outcome: null };
    cursor.game = this.original.game;
  }

  /** @param {PartialView} view */
  scene(view) {
    const { app, cursor, engine, hasMarks } = this;
    const scene = super.scene(view);
    // With the marks on, a game that was given up can be played further.
    if (hasMarks && view.legal?.length) scene.outcome = null;
    const isOpen = hasMarks && Boolean(view.legal?.length);
    engine.follow(isOpen ? cursor.here : null);
    if (isOpen && sameGame(cursor.here, app.state.match)) app.match.noteHelp();
    const [back, ...others] = scene.actions ?? [];
    const marks = action(hasMarks ? "hide-marks" : "show-marks", () => this.#toggleMarks());
    const actions = [back, marks, ...others];
    return { ...scene, ...(isOpen && standingInWords(engine, view.turn)), actions };
  }

  #toggleMarks() {
    this.hasMarks = !this.hasMarks;
    if (this.path) choose({ marks: this.hasMarks });
    this.app.refresh();
  }
}
