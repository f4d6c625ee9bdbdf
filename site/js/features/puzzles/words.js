/** A puzzle as Python poses it, and its themes, moves and hints in words. */

/** @import { Steps } from "../../exercise/hint.js" */
/** @import { Side } from "../../lib/types.js" */
import { marksOn } from "../../board/marks.js";
import { parts } from "../../game/moves.js";
import { hasWords, sideName, t } from "../../lib/i18n.js";

/**
 * @typedef {object} Posed
 * @property {string} id
 * @property {string} position
 * @property {Side} side
 * @property {"win" | "draw"} goal
 * @property {number | null} winsIn The player's moves, if the win is to be played out.
 * @property {number} grade
 * @property {{name: string, lesson: string | null}[]} themes The most telling first.
 * @property {boolean} [nearest] No new puzzle was of the kind that the player chose.
 *
 * @typedef {{move: string, side: Side, fact: string | null}} Step
 */

/**
 * Most ideas have the name of their lesson. A stored theme may be one that this release lacks.
 * @param {string} theme
 */
export function themeName(theme) {
  const key = [`puzzle.theme.${theme}`, `learn.lesson.${theme}`].find(hasWords);
  return key ? t(key) : "";
}

/** @param {Posed} posed @param {number} played How many moves the player has made. */
export function goalInWords({ goal, winsIn, themes }, played) {
  if (!winsIn) return t(`puzzle.goal.${goal}`);
  const task = t("puzzle.goal.win-in", { count: winsIn - played });
  // These are a newcomer's first puzzles, and many have never heard of this way to win.
  const needsRule = winsIn === 1 && themes.some(({ name }) => name === "shut-in");
  return needsRule ? `${task} ${t("puzzle.goal.shut-in")}` : task;
}

/** A sentence for the move, and one for what it does. @param {string} key @param {Step} step */
export function stepInWords(key, { move, side, fact }) {
  const played = t(key, { move, side: sideName(side) });
  return fact ? `${played} ${t(`puzzle.fact.${fact}`)}` : played;
}

/** What to look for, and then the move. @type {(hint: Step & {idea: string | null}) => Steps} */
export function hintSteps({ move, fact, idea }) {
  const { source } = parts(move);
  const clue = () => {
    if (idea || fact) return { status: t(`puzzle.clue.${idea ?? fact}`) };
    if (!source) return { status: t("puzzle.clue.quiet") };
    return { status: t("puzzle.clue.piece", { point: source }), marks: marksOn([source], "hint") };
  };
  const headline = () => t("puzzle.hint");
  return [
    () => ({ headline: headline(), ...clue() }),
    () => ({
      headline: headline(),
      status: t("puzzle.hint.move", { move }),
      arrows: [{ move, kind: "hint" }],
    }),
  ];
}
