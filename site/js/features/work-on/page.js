/** The page "What to work on": how many games are reviewed, and what they add up to. */

/** @import { WorkOn as Report } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t, worded } from "../../lib/i18n.js";
import { Query } from "../../shell/query.js";
import { action, drawButtons, present } from "../../ui/buttons.js";
import { reviewAll } from "./review-all.js";
import { topicsOf } from "./topics.js";

/** @implements {Mode} */
export class WorkOn {
  name = "work-on";
  address = "games/work-on";
  #count = el("p", { role: "status" });
  #bar = el("progress");
  #buttons = el("div");
  #noName = worded("p", "work.no-name");
  #topics = el("div", { class: "topics" });
  panel = el(
    "div",
    { class: "work-on" },
    worded("a", "action.my-games", { class: "link", href: "#games" }),
    worded("h2", "work.title"),
    el("div", { class: "review-all" }, this.#count, this.#buttons, this.#bar),
    this.#noName,
    this.#topics,
  );
  #query = new Query("work_on.report");
  /** It stays on show while the next is asked for. @type {Report | undefined} */
  #report;

  title = () => t("work.title");

  scene = () => ({ boardless: true });

  leave = () => this.#query.stop();

  drawPanel() {
    const { reviewed: games, total, isOn } = reviewAll;
    const [done, report] = [games.length, this.#report];
    this.#query.ask({ games }, (latest) => (this.#report = latest));
    const count = total ? t("work.reviewed", { done, total }) : t("work.no-games");
    redraw(this.#count, [count, isOn], () => [count, isOn && ` ${t("work.goes-on")}`]);
    const looks = isOn ? { label: t("action.review-stop") } : { tone: "primary" };
    const toggle = action("review-all", () => reviewAll.switch(!isOn), looks);
    drawButtons(this.#buttons, present([done < total && toggle]));
    Object.assign(this.#bar, { hidden: !isOn, value: (done + reviewAll.done) / (total || 1) });
    this.#bar.setAttribute("aria-label", t("action.review-all"));
    this.#noName.hidden = !reviewAll.lacksName;
    redraw(this.#topics, [language(), report], () => (report ? topicsOf(report) : []));
  }
}
