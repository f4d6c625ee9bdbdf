/** Games that come in the address, as `#game=d6,f4`. They open on a side board. */

/** @import { Mode } from "./types.js" */
import { enter, leave } from "./controller.js";
import { explain, loadWords, t } from "./i18n.js";
import { startOf } from "./moves.js";
import { notify } from "./panels/notice.js";
import { python } from "./python.js";
import { fetchView } from "./views.js";

/** The link whose game is on the board. */
let showing = "";

const title = () => t("link.title");

/** @param {string} link */
function forget(link) {
  if (showing !== link) return;
  showing = "";
  if (location.hash === link) history.replaceState(null, "", location.pathname + location.search);
}

/**
 * @param {any} error
 * @param {(() => void) | false} [openPart]
 */
function complain(error, openPart) {
  const { turn, move } = error.details ?? {};
  const place = () => t(turn ? "link.broken.at" : "link.broken", { turn, move });
  notify("link", {
    text: () => `${place()} ${explain(error)}`,
    actions: () => (openPart ? [{ name: "open-part", label: t("link.part"), run: openPart }] : []),
  });
}

export async function followLink() {
  const link = location.hash;
  if (!/(#|&|%23)game(=|%3d)/i.test(link)) return showing && leave();
  let opening = true;
  /** @type {Mode} */
  const waiting = {
    name: "link",
    title,
    scene: () => ({
      view: startOf({ rules: "", start: null, moves: [] }),
      state: "loading",
      status: t("link.opening"),
    }),
    leave() {
      if (opening) forget(link);
      opening = false;
    },
  };
  showing = "";
  enter(waiting);
  showing = link;
  try {
    const [{ game, fault, ending, warning }, { openSideBoard }] = await Promise.all([
      python.request("game.link", { link }),
      import("./side-board.js"),
    ]);
    await Promise.all([fetchView(game), warning && loadWords("records")]);
    if (!opening) return;
    const open = () => openSideBoard({ game, ending, title, leave: () => forget(link) });
    if (fault) {
      leave();
      return complain(fault, game.moves.length > 0 && open);
    }
    opening = false;
    open();
    if (warning) notify("link", { text: () => explain(warning) });
  } catch (error) {
    if (!opening) return;
    leave();
    complain(error);
  }
}
