/** Draws what stands around every mode: the places, the title, the panel and the guide. */

import { find, redraw, setAttribute } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pathOf, placeOf } from "./address.js";
import { stage } from "./stage.js";

export function drawFrame() {
  const { mode, scene, address, atHome } = stage;
  for (const link of find(".places").children) {
    const isHere = link.getAttribute("data-place") === placeOf(address);
    setAttribute(link, "aria-current", isHere && "page");
  }
  const isInAnalyse = placeOf(address) === "analyse" && pathOf(address) !== "analyse/review";
  setAttribute(find("[data-place=analyse]"), "href", `#${isInAnalyse ? address : "analyse"}`);
  setAttribute(find(".game"), "data-mode", mode.name);
  find(".game").classList.toggle("boardless", Boolean(scene.boardless));

  const title =
    mode.title() === t("page.name") ? t("page.title") : `${mode.title()} · ${t("page.name")}`;
  if (document.title !== title) document.title = title;
  redraw(find("#title"), mode.title(), () => [mode.title()]);

  find("#keeping").hidden = find("#guide").hidden = !atHome;

  const panel = find("#panel");
  if (panel.firstChild !== (mode.panel ?? null)) {
    panel.replaceChildren(...[mode.panel ?? []].flat());
  }
}
