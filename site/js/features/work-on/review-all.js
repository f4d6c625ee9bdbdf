/** Reviews the player's games one by one, whenever Python has nothing else to do. */

import { loneSide, upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { USUAL, variantOf } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { archive } from "../../storage/archive.js";
import { keepSummary, summaries, summaryKey } from "../../storage/summaries.js";
import { complain, notify } from "../../ui/notice.js";

/** Return the player's games of nine men's morris, newest first, with their mistakes if known. */
function ownGames() {
  const known = summaries.read().games;
  return archive.games().flatMap((game) => {
    const side = loneSide(game.players);
    if (!side || variantOf(game.rules) !== USUAL) return [];
    const key = summaryKey(game);
    return { key, game: upTo(game), side, mistakes: known[key]?.mistakes };
  });
}

/** Redraw only the page that shows this work, so that it slows no game. */
const showProgress = () => stage.mode.name === "work-on" && stage.refresh();

class ReviewAll {
  /** As `follow` last read them, since hundreds are too slow to read at each redraw. */
  reviewed = /** @type {ReturnType<typeof ownGames>} */ ([]);
  total = 0;
  /** Whether there are imported games, and the player's name in none. */
  lacksName = false;
  /** The share that is done of the game in hand. */
  done = 0;
  /** @type {{key: string, work: AbortController} | null} */
  #inHand = null;
  /** A game that could not be reviewed comes last, so that it holds up no other. */
  #failed = new Set();

  get isOn() {
    return summaries.read().isReviewing;
  }

  /** @param {boolean} isReviewing */
  switch(isReviewing) {
    summaries.update((old) => ({ ...old, isReviewing }));
    this.follow();
  }

  /** Take up the next game, or give up one that is no longer wanted. */
  follow = () => {
    const games = ownGames();
    [this.reviewed, this.total] = [games.filter(({ mistakes }) => mistakes), games.length];
    const imported = archive.games().filter((game) => game.imported);
    const seats = imported.flatMap(({ players }) => Object.values(players));
    this.lacksName = seats.length > 0 && !seats.includes("person");
    const waiting = this.isOn ? games.filter(({ mistakes }) => !mistakes) : [];
    if (!waiting.some(({ key }) => key === this.#inHand?.key)) {
      this.#inHand?.work.abort();
      [this.#inHand, this.done] = [null, 0];
      const next = waiting.find(({ key }) => !this.#failed.has(key)) ?? waiting[0];
      if (next) this.#review(next);
      else if (this.isOn) this.switch(false);
    }
    showProgress();
  };

  /** @param {ReturnType<typeof ownGames>[0]} next */
  async #review({ key, game }) {
    const work = new AbortController();
    this.#inHand = { key, work };
    const onProgress = (/** @type {number} */ done) => {
      this.done = done;
      showProgress();
    };
    const options = { signal: work.signal, onProgress, waitsWhileHidden: true, givesWay: true };
    try {
      const fault = keepSummary(game, await python.request("work_on.mistakes", { game }, options));
      if (fault) notify("learning", () => t(`learn.${fault}`));
      this.follow();
    } catch (error) {
      if (work.signal.aborted) return;
      this.#failed.add(key);
      this.switch(false);
      complain(error);
    }
  }
}

export const reviewAll = new ReviewAll();
