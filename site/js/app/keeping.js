/** The match's entry in My games. It is made at once, so that it never waits for a download. */

/** @import { EndedGame } from "../lib/types.js" */
/** @import { App } from "./controller.js" */
import { t } from "../lib/i18n.js";
import { archive, MOST_GAMES } from "../storage/archive.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";

/** @param {EndedGame} game */
const endingOf = ({ id, moves, outcome }) =>
  `${id} ${moves.length} ${moves.at(-1)} ${outcome.result}`;

export class Keeper {
  #app;
  /** The ending that the player was last told could not be kept. */
  #refused = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** The entry of a finished match, unless My games has had it. */
  get unkept() {
    const game = this.#app.match.ended;
    if (!game?.moves.length || endingOf(game) === archive.lastEnding()) return null;
    return { ...game, finished: new Date().toISOString() };
  }

  /** Add a finished match, once, and say so if there is no room. */
  keep() {
    const entry = this.unkept;
    if (!entry) return;
    const { fault } = archive.add([entry], endingOf(entry));
    if (!fault) return this.tell(null);
    if (endingOf(entry) === this.#refused) return;
    this.#refused = endingOf(entry);
    this.tell(() => t("games.not-kept", { cause: t(`games.${fault}`, { most: MOST_GAMES }) }));
  }

  /** Take back the entry of a resignation or an agreed draw. @param {EndedGame} game */
  withdraw(game) {
    this.#refused = "";
    if (!archive.fault() || archive.games().length) archive.remove([game], "");
  }

  /** @param {(() => string) | null} text */
  tell(text) {
    const see = () => this.#app.features.open("records");
    notify("my-games", text, {
      action: () => action("see-games", see, { label: t("action.my-games") }),
    });
  }
}
