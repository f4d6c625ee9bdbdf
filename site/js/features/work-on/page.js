/** The page "What to work on": how many games are reviewed, and what they add up to. */

/** @import { WorkOn as Report } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t, worded } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { action, drawButtons, present } from "../../ui/buttons.js";
import { complain } from "../../ui/notice.js";
import { ownGames, reviewAll } from "./review-all.js";
import { topicsOf } from "./topics.js";

/** @param {AbortSignal} [signal] */
export function askForReport(signal) {
  const games = ownGames().filter(({ mistakes }) => mistakes);
  return python.request("work_on.report", { games }, { signal });
}

/** @implements {Mode} */
export class WorkOn {
  name = "work-on";
  address = "games/work-on";
  #count = el("p", { role: "status" });
  #bar = el("progress");
  #buttons = el("div");
  #topics = el("div", { class: "topics" });
  panel = el(
    "div",
    { class: "work-on" },
    worded("a", "action.my-games", { class: "link", href: "#games" }),
    worded("h2", "work.title"),
    el("div", { class: "review-all" }, this.#count, this.#buttons, this.#bar),
    this.#topics,
  );
  #games = { done: 0, total: 0 };
  /** @type {Report | undefined} */
  #report;
  #asking = new AbortController();

  title = () => t("work.title");

  scene = () => ({ boardless: true });

  enter() {
    reviewAll.addEventListener("change", this.#load);
    reviewAll.addEventListener("progress", this.#drawBar);
    this.#load();
  }

  leave() {
    reviewAll.removeEventListener("change", this.#load);
    reviewAll.removeEventListener("progress", this.#drawBar);
    this.#asking.abort();
  }

  drawPanel() {
    const [{ done, total }, { isOn }, report] = [this.#games, reviewAll, this.#report];
    const count = total ? t("work.reviewed", { done, total }) : t("work.no-games");
    redraw(this.#count, [count, isOn], () => [count, isOn && ` ${t("work.goes-on")}`]);
    const looks = isOn ? { label: t("action.review-stop") } : { tone: "primary" };
    const toggle = action("review-all", () => reviewAll.switch(!isOn), looks);
    drawButtons(this.#buttons, present([done < total && toggle]));
    this.#bar.hidden = !isOn;
    this.#bar.setAttribute("aria-label", t("action.review-all"));
    this.#drawBar();
    redraw(this.#topics, [language(), report], () => (report ? topicsOf(report) : []));
  }

  #drawBar = () => {
    this.#bar.value = (this.#games.done + reviewAll.done) / (this.#games.total || 1);
  };

  #load = () => {
    const games = ownGames();
    this.#games = { done: games.filter(({ mistakes }) => mistakes).length, total: games.length };
    this.#asking.abort();
    this.#asking = new AbortController();
    askForReport(this.#asking.signal).then((report) => {
      this.#report = report;
      stage.refresh();
    }, complain);
    stage.refresh();
  };
}
