/** Learn: what there is to study. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";

/** @param {App} app */
export async function route(app) {
  const waiting = app.state.mode;
  /** @type {{lessons: {name: string}[]}} */
  const { lessons } = await python.request("lessons.all");
  if (app.state.mode !== waiting) return;
  const panel = el("ol", { class: "overview" });
  /** @param {{name: string}} lesson */
  const row = ({ name }) =>
    el("li", {}, el("a", { href: `#learn/${name}` }, t(`learn.lesson.${name}`)));
  app.enter({
    name: "learn",
    address: "learn",
    boardless: true,
    panel,
    title: () => t("place.learn"),
    scene: () => ({}),
    drawPanel: () => redraw(panel, language(), () => lessons.map(row)),
  });
}

/** @type {Slots} */
export const slots = {
  offer(app) {
    const { lessons, graduated, results } = progress.read();
    if (graduated || results.length) return [];
    if (lessons.length) return [action("offer-resume", () => app.router.go("learn"))];
    return [action("offer-lessons", () => app.router.go("learn/placing"))];
  },
};
