/** Draws a page without the board, which lists what there is to do and leads with what is next. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Progress } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
import { checkProgress } from "../../exercise/progress.js";
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { progress } from "../../storage/progress.js";
import { action, button } from "../../ui/buttons.js";
import { complain } from "../../ui/notice.js";

/**
 * @template Listed
 * @implements {Mode}
 */
export class Contents {
  panel = el("div", { class: "contents" });
  /** @type {Listed | null} */
  #listed = null;
  #hasFailed = false;
  #askedWith = "";

  /**
   * @param {string} address Its last part is the mode's name.
   * @param {string} titleKey
   * @param {(progress: Progress) => Promise<Listed>} ask
   * @param {(listed: Listed) => Child[]} build
   */
  constructor(address, titleKey, ask, build) {
    this.ask = ask;
    this.build = build;
    this.name = address.replace(/.*\//, "");
    this.address = address;
    this.title = () => t(titleKey);
  }

  /** @param {{scrollY?: number}} [kept] */
  async open(kept) {
    stage.enter(this);
    checkProgress();
    await this.#load();
    if (kept?.scrollY && stage.mode === this) scrollTo(0, kept.scrollY);
  }

  keep = () => ({ scrollY });

  scene = () => ({ boardless: true });

  drawPanel() {
    // Another tab, or a backup, may have changed the progress.
    if (this.#askedWith && this.#askedWith !== JSON.stringify(progress.read())) this.#load();
    redraw(this.panel, [language(), this.#listed, this.#hasFailed], () => {
      if (this.#listed) return this.build(this.#listed);
      if (this.#hasFailed) return [button(action("retry", this.#load, { tone: "primary" }))];
      return [el("p", { class: "muted" }, t("place.opening"))];
    });
  }

  #load = async () => {
    const asked = JSON.stringify(progress.read());
    this.#askedWith = asked;
    try {
      const listed = await this.ask(progress.read());
      if (asked === this.#askedWith) this.#listed = listed;
    } catch (error) {
      this.#hasFailed = true;
      if (stage.mode === this) complain(error);
    }
    stage.refresh();
  };
}
