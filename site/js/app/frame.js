/** What stands around every mode: the places, the title, and the line on saving. */

/** @import { App } from "./controller.js" */
import { find, redraw, setAttribute } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { IN_FOREIGN_FRAME } from "../lib/site.js";
import { placeOf } from "./address.js";

/** @param {App} app */
export function drawFrame({ state, router }) {
  const { mode, address, atHome, save } = state;
  for (const link of find(".places").children) {
    const isHere = link.getAttribute("data-place") === placeOf(address);
    setAttribute(link, "aria-current", isHere && "page");
  }
  setAttribute(find("[data-place=analyse]"), "href", `#${router.analysisAddress}`);
  setAttribute(find(".game"), "data-mode", mode.name);
  find(".game").classList.toggle("boardless", Boolean(mode.boardless));

  const title =
    mode.title() === t("page.name") ? t("page.title") : `${mode.title()} · ${t("page.name")}`;
  if (document.title !== title) document.title = title;
  redraw(find("#title"), mode.title(), () => [mode.title()]);

  find("#keeping").hidden = !atHome;
  const kept = IN_FOREIGN_FRAME ? "framed" : save.exists ? "kept" : "nothing-kept";
  find("#keeping span").textContent = t(`match.${save.fault ? "not-kept" : kept}`);

  const panel = find("#panel");
  if (panel.firstChild !== (mode.panel ?? null)) {
    panel.replaceChildren(...[mode.panel ?? []].flat());
  }
}
