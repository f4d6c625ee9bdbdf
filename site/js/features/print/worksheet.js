/** A worksheet: six puzzles on one sheet, and their answers on another. */

/** @import { Worksheet } from "../../lib/types.js" */
import { kindFields } from "../../exercise/kind-fields.js";
import { inWords, sentences } from "../../exercise/words.js";
import { startOf } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { USUAL } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { addressOf, linkTo } from "../../shell/address.js";
import { go } from "../../shell/router.js";
import { action, button } from "../../ui/buttons.js";
import { qrCode } from "../../ui/qr-code.js";
import { diagram, sheet, turnAndHands } from "./sheet.js";

const newSeed = () => Math.floor(Math.random() * 10_000);

/** @param {{grade: number, theme: string, seed: number}} wanted */
const addressFor = ({ grade, theme, seed }) =>
  addressOf("print/puzzles", { grade: grade > 0 && `${grade}`, theme, seed: `${seed}` });

/** Fetch the worksheet of an address. A field that makes no sense is left out. @param {URLSearchParams} fields */
export async function worksheet(fields) {
  const choices = await python.request("learn.puzzle_choices", {});
  const themes = Object.values(choices.themes).flatMap(Object.keys);
  const given = {
    grade: choices.grades.find((grade) => `${grade}` === fields.get("grade")),
    theme: themes.find((theme) => theme === fields.get("theme")),
    seed: fields.get("seed")?.match(/^\d{1,9}$/)?.[0],
  };
  const { grade = given.theme || given.seed ? 0 : choices.grades[0], theme = "" } = given;
  const wanted = { grade, theme, seed: Number(given.seed ?? newSeed()) };
  const [address, found] = [addressFor(wanted), await python.request("worksheet.make", wanted)];
  const controls = () => {
    const { fields, read } = kindFields(choices, wanted, t("puzzle.theme.any"));
    const another = () => go(addressFor({ ...read(), seed: newSeed() }));
    for (const field of fields) field.onchange = another;
    const note = !found.isAsChosen && el("p", { class: "muted" }, t("print.nearest"));
    return [...fields, button(action("new-worksheet", another)), note];
  };
  const unread = Object.entries(given).filter(([name, value]) => fields.has(name) && !value);
  const sheets = () => sheetsOf(found, address);
  return { address, controls, sheets, unread: unread.map(([name]) => name) };
}

/** @param {Worksheet} worksheet @param {string} address */
function sheetsOf({ puzzles }, address) {
  const [questions, answers] = [el("ol"), el("ol")];
  puzzles.forEach(({ id, game, goal, theme, move, answer }, index) => {
    const position = startOf(game, USUAL);
    const [number, code] = [`${index + 1}.`, qrCode(linkTo(`puzzles/${id}`))];
    const task = [el("h3", {}, number), ...turnAndHands(position), el("b", {}, sentences(goal))];
    const blank = el("p", { class: "blank" }, t("print.your-move"));
    questions.append(el("li", {}, diagram(position), el("div", {}, ...task, code), blank));
    // A word joiner keeps a move on one line.
    const unbroken = sentences(answer).replace(/\d-/g, "$&\u2060");
    const reason = [el("h3", {}, `${number} ${inWords(theme)}`), el("p", {}, unbroken)];
    answers.append(el("li", {}, diagram(position, move), el("div", {}, ...reason)));
  });
  const name = el("p", { class: "blank" }, t("print.name"));
  const notation = el("small", {}, t("print.notation"));
  return [
    sheet("puzzles", t("print.puzzles"), name, questions, notation),
    sheet("answers", t("print.answers"), answers, el("small", {}, linkTo(address))),
  ];
}
