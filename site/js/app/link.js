/** Games that come in the address, as `#game=d6,f4`. They open on a side board. */

/** @import { App } from "./controller.js" */
/** @import { Mode } from "./state.js" */
import { NEW_GAME, startOf } from "../game/moves.js";
import { explain, loadWords, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";
import { python } from "../python/client.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";
import { SideBoard } from "./side-board.js";
import { fetchView } from "./views.js";

/** The modes that stand for the address. @type {WeakSet<Mode>} */
const linked = new WeakSet();

/** @param {App} app */
export async function followLink(app) {
  const link = location.hash;
  if (!/(#|&|%23)game(=|%3d)/i.test(link)) return linked.has(app.state.mode) && app.goHome();

  /** The address goes when its game leaves the board. @param {Mode} mode */
  function show(mode) {
    linked.add(mode);
    mode.leave = (next) => {
      if (linked.has(next) || location.hash !== link) return;
      history.replaceState(null, "", location.pathname + location.search);
    };
    app.enter(mode);
    return mode;
  }

  /** @param {any} error @param {(() => unknown) | false} [openPart] */
  function refuse(error, openPart) {
    const { turn, move } = error.details ?? {};
    const text = () =>
      `${t(turn ? "link.broken.at" : "link.broken", { turn, move })} ${explain(error)}`;
    app.goHome();
    notify("link", text, { action: () => (openPart ? action("open-part", openPart) : false) });
  }

  const view = startOf(NEW_GAME, SETUP);
  const waiting = show({
    name: "link",
    title: () => t("link.title"),
    scene: () => ({ view, state: "loading", status: t("link.opening") }),
  });
  try {
    const { game, fault, ending, warning } = await python.request("game.link", { link });
    const [last] = await Promise.all([fetchView(game), warning && loadWords("records")]);
    if (app.state.mode !== waiting) return;
    const open = () =>
      show(new SideBoard(app, { game, outcome: ending ?? last.outcome }, "link.title"));
    if (fault) return refuse(fault, game.moves.length > 0 && open);
    open();
    notify("link", warning && (() => explain(warning)));
  } catch (error) {
    if (app.state.mode === waiting) refuse(error);
  }
}
