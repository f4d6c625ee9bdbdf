/** A drill, played out against the computer. */

import { focusBoard } from "../../board/board.js";
import { marksOn } from "../../board/marks.js";
import { beat, Exercise } from "../../exercise/exercise.js";
import { Hint } from "../../exercise/hint.js";
import { checkProgress, recordProgress } from "../../exercise/progress.js";
import { NEW_GAME, parts } from "../../game/moves.js";
import { el, find, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
/** @import { Mode } from "../../shell/mode.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Posed } from "../../ui/drill-words.js" */
/** @import { Stage, Standing } from "./words.js" */
import { bestMove } from "../../match/best-move.js";
import { board } from "../../shell/input.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { fetchView } from "../../shell/views.js";
import { progress } from "../../storage/progress.js";
import { union } from "../../storage/progress-format.js";
import { action } from "../../ui/buttons.js";
import { balanceName } from "../../ui/drill-words.js";
import { notify } from "../../ui/notice.js";
import { sound } from "../../ui/sound.js";
import { openList } from "./list.js";
import { adviceOn, isHalted } from "./words.js";

/** @implements {Mode} */
export class Drill extends Exercise {
  name = "drill";
  panel = el("section", { class: "learn drill" });
  #id;
  #posed = /** @type {Posed & {number: number, total: number, next: string | null}} */ ({});
  /** From the start to the present. Undo drops the last. @type {Stage[]} */
  #stages = [{ moves: [] }];
  #hint = this.#newHint();
  /** Each hinted move, after the moves that led to it. @type {Set<string>} */
  #hinted = new Set();

  /** @param {string} id */
  constructor(id) {
    super();
    this.#id = id;
    this.address = `learn/drills/${id}`;
  }

  title = () => t("drill.page");

  /** @param {{stages?: Stage[], hinted?: string[]}} [kept] */
  open(kept) {
    return this.begin(async () => {
      checkProgress();
      const { drill } = await this.ask("drills.open", {
        id: this.#id,
        done: progress.read().drills,
      });
      if (!drill) return this.#refuse();
      this.#posed = drill;
      this.#hinted = new Set(kept?.hinted);
      const stages = kept?.stages ?? [];
      // A drill that was finished starts afresh.
      const isUnderWay = stages.length && stages[stages.length - 1].standing?.state !== "reached";
      await this.#stand(isUnderWay ? stages : this.#stages);
    });
  }

  keep = () => ({ stages: this.#stages, hinted: [...this.#hinted] });

  /** @param {string} move */
  play = (move) => this.#change(() => this.#judge(move));

  /** @param {PartialView} view */
  scene(view) {
    const retry = !this.busy && action("retry", () => this.open());
    // On a phone, the notice about flying would cover the goal.
    const notices = view.notices?.filter(({ code }) => code !== "flying");
    return {
      view: { ...view, notices },
      ...super.scene(view),
      actions: this.cursor ? this.#actions() : [retry],
    };
  }

  drawPanel() {
    if (!this.cursor) return;
    const { balance, goal, number, total } = this.#posed;
    const isDone = progress.read().drills.includes(this.#id);
    redraw(this.panel, [language(), isDone], () => [
      el(
        "div",
        { class: "head" },
        el("h2", {}, balanceName(balance)),
        el("p", { class: "muted" }, t(`drill.of.${goal}`, { number, total })),
      ),
      el("p", {}, t(`drill.about.${balance}`)),
      el(
        "p",
        { class: "links" },
        el("a", { class: "link", href: "#learn/drills" }, t("action.all-drills")),
        isDone && el("b", {}, t("drill.done")),
      ),
    ]);
  }

  get #stage() {
    return this.#stages[this.#stages.length - 1];
  }

  /** The list takes this address's place in the history. */
  #refuse() {
    this.address = "learn/drills";
    stage.refresh();
    openList();
    notify("link", () => t("drill.unknown"));
  }

  /** The focus goes to whatever comes next. @param {() => Promise<unknown>} steps */
  async #change(steps) {
    if (this.busy) return;
    await this.work(steps);
    if (this.done && !this.signal.aborted) find("#bar .primary")?.focus();
  }

  /** Put the last of these stages on the board. @param {Stage[]} stages */
  async #stand(stages) {
    const stage = stages[stages.length - 1];
    const game = { ...NEW_GAME, start: this.#posed.position, moves: stage.moves };
    const { outcome } = await fetchView(game);
    await this.show(game, () => adviceOn(this.#posed, stage, outcome));
    this.done = Boolean(outcome) || isHalted(stage) || stage.standing?.state === "reached";
    this.#stages = stages;
    this.#hint = this.#newHint();
  }

  /** Only the player's own slip halts the drill, and only once. @param {string} move */
  async #judge(move) {
    const hadSlipped = this.#stage.standing?.state === "slipped";
    await this.advance(move, () => ({ status: t("turn.wait") }));
    const isHinted = this.#hinted.has(`${this.game.moves}`);
    const standing = await this.#askStanding(isHinted && !hadSlipped);
    if (standing.state === "kept" || (standing.state === "slipped" && (hadSlipped || isHinted))) {
      return this.#reply(this.#stages, standing);
    }
    await this.#arrive(this.#stages, standing);
  }

  /** @param {Stage[]} earlier @param {Standing} standing */
  async #reply(earlier, standing) {
    this.done = false;
    this.message = () => adviceOn(this.#posed, { moves: [], standing });
    stage.refresh();
    const [move] = await Promise.all([bestMove("drills.move", this.#fields, this.signal), beat()]);
    await this.advance(move);
    const { outcome } = await fetchView(this.game);
    await this.#arrive(earlier, outcome ? await this.#askStanding() : standing);
  }

  /** @param {Stage[]} earlier @param {Standing} standing */
  async #arrive(earlier, standing) {
    await this.#stand([...earlier, { moves: this.game.moves, standing }]);
    if (standing.state !== "reached") return this.done && sound("refuse");
    recordProgress(({ drills }) => ({ drills: union(drills, [this.#id]) }));
    sound("win");
    board.pieces.celebrate();
  }

  get #fields() {
    return { id: this.#id, moves: this.game.moves };
  }

  /** @returns {Promise<Standing>} */
  #askStanding(trusted = false) {
    return this.ask("drills.judge", { ...this.#fields, trusted });
  }

  #newHint() {
    return new Hint("turn.wait", async (signal) => {
      const fields = this.#fields;
      const move = await bestMove("drills.move", fields, signal);
      this.#hinted.add(`${[...fields.moves, move]}`);
      const [point, headline] = [parts(move).source ?? "", () => t("action.drill-hint")];
      return [
        () => ({
          headline: headline(),
          status: t("drill.hint.piece", { point }),
          marks: marksOn([point], "hint"),
        }),
        () => ({
          headline: headline(),
          status: t("drill.hint.move", { move }),
          arrows: [{ move, kind: "hint" }],
        }),
      ];
    });
  }

  #actions() {
    const { busy, done } = this;
    const [earlier, { standing }] = [this.#stages.slice(0, -1), this.#stage];
    const disabled = busy || !earlier.length;
    /** @param {() => Promise<unknown>} steps */
    const resume = (steps) => () => {
      if (done) focusBoard();
      return this.#change(steps);
    };
    const undo = action(
      "undo",
      resume(() => this.#stand(earlier)),
      { disabled, repeats: !done },
    );
    const restart = action(
      "restart",
      resume(() => this.#stand(earlier.slice(0, 1))),
      { disabled },
    );
    const { next } = this.#posed;
    const goOn = () => go(next ? `learn/drills/${next}` : "learn/drills");
    const skip = action("skip-drill", goOn, { icon: "step-last" });

    if (!done || !standing) {
      const hint = action("drill-hint", () => this.#hint.press(), { icon: "hint", disabled: busy });
      return [undo, hint, restart, skip];
    }
    if (standing.state === "reached") {
      const all = action("all-drills", () => go("learn/drills"));
      const onward = action("next-drill", goOn, { icon: "step-last", tone: "primary" });
      return next ? [restart, all, onward] : [restart, { ...all, tone: "primary" }];
    }
    const playOn = action(
      "drill-on",
      resume(() => this.#reply(earlier, standing)),
      { icon: "play-on" },
    );
    return [{ ...undo, tone: "primary" }, isHalted(this.#stage) && playOn, restart, skip];
  }
}
