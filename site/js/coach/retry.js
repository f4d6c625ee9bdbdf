/** "Try again": the position before a mistake, until the player finds a move that holds. */

/** @import { Mode, Scene, View } from "../types.js" */
/** @import { Review } from "./review.js" */
/** @import { Choice, Remark } from "./words.js" */
import { t } from "../i18n.js";
import { upTo } from "../moves.js";
import { playOnButton } from "./steps.js";
import { button, factInWords, reasons } from "./words.js";

/**
 * @param {Review} review
 * @param {number} index Of the move to improve on.
 */
export async function retry(review, index) {
  const { page, findings } = review;
  const mistake = /** @type {Remark} */ (findings.remarks[index]);
  const answer = /** @type {Choice} */ (mistake.instead);
  const { side } = mistake;
  const before = upTo(findings.game, index);
  const work = new AbortController();
  let game = before;
  /** @type {View} */
  let view = await page.view(game);

  /** @type {() => Partial<Scene>} */
  let words = () => ({
    status: t("coach.retry.task", { side: t(`side.${side}`), move: mistake.move }),
    arrows: [{ move: mistake.move, kind: "bad" }],
  });

  /**
   * @param {Choice} choice
   * @param {string} headline The key of its words.
   */
  async function accept(choice, headline) {
    const next = { ...before, moves: [...before.moves, choice.move] };
    [view, game] = [await page.view(next), next];
    findings.revealed.add(index);
    const plain = choice === answer ? "coach.hint.no-reason" : "coach.retry.holds";
    words = () => ({
      headline: t(headline, { move: choice.move }),
      status: reasons(choice, side)[0] ?? t(plain),
      state: "over",
    });
    page.refresh();
  }

  /**
   * @param {string} move
   * @param {() => string} why
   */
  function refuse(move, why) {
    page.sound("refuse");
    words = () => ({
      headline: t("coach.retry.wrong", { move }),
      status: why(),
      arrows: [{ move, kind: "bad" }],
    });
  }

  /** @param {string} move */
  async function check(move) {
    if (move === answer.move) return accept(answer, "coach.retry.right");
    if (move === mistake.move) return refuse(move, () => t("coach.retry.same"));
    words = () => ({ status: t("coach.retry.checking") });
    const fields = { game: before, move, result: mistake.before };
    /** @type {Remark & {holds: boolean}} */
    const tried = await page.python.request("coach.judge", fields, { signal: work.signal });
    if (tried.holds) return accept(tried, "coach.retry.right");
    const [fault] = tried.faults;
    const why = () => (fault ? factInWords(fault, side) : t("coach.retry.no-better"));
    refuse(move, () => `${why()} ${t("coach.retry.another")}`);
  }

  /** @param {unknown} error */
  function report(error) {
    words = () => ({ status: t("coach.retry.another") });
    if (!work.signal.aborted) page.complain(error);
  }

  function buttons() {
    const back = button("to-review", () => review.open(index + 1));
    const playOn = playOnButton(page, { line: game, turn: game.moves.length }, side);
    if (game === before) {
      return [
        back,
        button("answer", () => accept(answer, "coach.review.better").catch(report)),
        playOn,
      ];
    }
    const later = (/** @type {number} */ i) =>
      i > index && findings.remarks[i]?.side === side && findings.remarks[i]?.instead;
    const next = findings.moments.find(later);
    const onward = next !== undefined && button("next-moment", () => retry(review, next));
    return [back, ...(onward ? [onward] : []), { ...playOn, primary: true }];
  }

  /** @type {Mode} */
  const mode = {
    name: "retry",
    title: () => t("coach.action.retry"),
    scene: () => ({
      ...review.seats,
      original: review.original,
      view,
      game,
      actions: buttons(),
      ...words(),
    }),
    play: (move) => check(move).catch(report),
    leave() {
      work.abort();
      review.leave();
    },
  };
  page.enter(mode);
}
