/** All that a feature may do to the page. Its `install` is handed this. */

/** @import { Action, Button } from "./types.js" */
/** @import { SideBoardOptions } from "./side-board.js" */
import { actions } from "./actions.js";
import { announce } from "./announcer.js";
import { enter, leave, refresh, say, shown } from "./controller.js";
import { confirm, dialog } from "./dialog.js";
import { on } from "./events.js";
import { explain, language, t } from "./i18n.js";
import { startMatch } from "./match/commands.js";
import { match, matchOutcome } from "./match/match.js";
import { moveChecks } from "./match/mode.js";
import { complain, notify } from "./panels/notice.js";
import { python } from "./python.js";
import { addSetting, pause, setting } from "./settings.js";
import { sound } from "./sound.js";
import * as storage from "./storage.js";
import { fetchView } from "./views.js";

export const page = {
  t,
  explain,
  complain,
  python,
  storage,
  view: fetchView,
  startMatch,
  announce,
  sound,
  say,
  dialog,
  confirm,
  addSetting,
  setting,
  pause,
  on,
  refresh,
  enter,
  leave,

  get language() {
    return language;
  },
  get match() {
    return match;
  },
  get matchOutcome() {
    return matchOutcome();
  },
  get shown() {
    return shown;
  },

  /**
   * It stays until the player closes it or moves on.
   * @param {string | (() => string) | null} text
   * @param {{actions?: Button[], topic?: string}} [options] It replaces the last of its topic.
   */
  notice(text, { actions: buttons = [], topic = "feature" } = {}) {
    const words = typeof text === "string" ? () => text : text;
    notify(topic, null);
    if (words) notify(topic, { text: words, actions: () => buttons });
  },

  /** @param {Action} action */
  addAction: (action) => void actions.push(action),

  /** @param {(typeof moveChecks)[number]} check */
  beforeMove: (check) => void moveChecks.push(check),

  /** @param {SideBoardOptions} options */
  openSideBoard: async (options) => (await import("./side-board.js")).openSideBoard(options),
};
