/** Shows the sheets to print, and stands in for a review or an analysis when that is printed. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Route } from "../../shell/router.js" */
import { el, find, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { USUAL, VARIANTS, variantName, variantOf } from "../../lib/variants.js";
import { addressOf } from "../../shell/address.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { action, button } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { gameSheet } from "./game.js";
import { boardSheet, rulesSheet } from "./rules.js";
import { worksheet } from "./worksheet.js";

/**
 * @typedef {object} Printout
 * @property {string} address
 * @property {() => Child[]} sheets
 * @property {() => Child[]} [controls]
 * @property {string[]} [unread] The fields of the address that were left out.
 */

const NAMES = ["board", "rules", "puzzles"];

/** The menu whose change asked for other sheets, and so keeps the focus. @type {string | undefined} */
let changed;

/** @param {() => Promise<{plainDiagram: (name: string) => Element}>} loadGuide */
export function install(loadGuide) {
  const paper = el("div", { class: "printed-game" });
  const layOutGame = () => {
    const { original, nodes } = stage.scene;
    if (!original || !nodes) return paper.remove();
    paper.replaceChildren(gameSheet(original, nodes(), stage.scene));
    document.body.prepend(paper);
  };
  addEventListener("beforeprint", layOutGame);
  // Some browsers, such as Chrome on Android, may lay out for paper without that event.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && layOutGame());
  stage.addEventListener("leave", () => paper.remove());

  /** @param {Route} route */
  async function route({ name, fields }) {
    const { mode } = stage;
    const { plainDiagram } = await loadGuide();
    const rules = { address: "print/rules", sheets: () => [rulesSheet(plainDiagram)] };
    const printout =
      name === "puzzles" ? await worksheet(fields) : name === "rules" ? rules : board(fields);
    if (stage.mode !== mode) return;
    show(printout);
    if (changed) find(`.sheets [name=${changed}]`)?.focus();
    changed = undefined;
  }
  const gameItems = () =>
    stage.scene.nodes ? [action("print-game", () => print(), { icon: "sheets" })] : [];
  return { route, gameItems };
}

/** @param {URLSearchParams} fields @returns {Printout} */
function board(fields) {
  const variant = variantOf(fields.get("rules") ?? "");
  /** @param {string} rules */
  const addressFor = (rules) => addressOf("print/board", { rules: rules !== USUAL.name && rules });
  const controls = () => {
    const options = VARIANTS.map((one) =>
      el("option", { value: one.name, selected: one === variant }, variantName(one)),
    );
    const menu = el("select", { name: "rules" }, ...options);
    menu.onchange = () => go(addressFor(menu.value));
    return [el("label", { class: "field" }, t("print.game"), menu)];
  };
  const unread = fields.get("rules") && fields.get("rules") !== variant.name ? ["rules"] : [];
  const sheets = () => [boardSheet(variant)];
  return { address: addressFor(variant.name), controls, sheets, unread };
}

/** @param {Printout} printout */
function show({ address, sheets, controls = () => [], unread = [] }) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => (changed = target.name);
  const panel = el("div", { class: "sheets", onchange });
  /** @param {string} name */
  const link = (name) => {
    const current = address.startsWith(`print/${name}`) && "page";
    const attributes = { class: "button", href: `#print/${name}`, "aria-current": current };
    return el("a", attributes, t(`print.${name}`));
  };
  const printButton = action("print", () => print(), { tone: "primary" });
  const drawPanel = () =>
    redraw(panel, language(), () => [
      el("div", { class: "row" }, ...NAMES.map(link)),
      el("div", { class: "row" }, ...controls(), button(printButton)),
      ...sheets(),
    ]);
  const [title, scene] = [() => t("action.sheets"), () => ({ boardless: true })];
  stage.enter({ name: "print", address, panel, drawPanel, title, scene });
  if (unread.length) notify("link", () => t("print.unread", { fields: unread.join(", ") }));
}
