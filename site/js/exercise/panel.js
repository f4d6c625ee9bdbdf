/** Draws the card that Python puts beside an exercise, and the links above it. */

/** @import { Button, Card, Link, Row, Visit } from "../lib/types.js" */
/** @import { Action } from "../ui/buttons.js" */
import { el, redraw } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { python } from "../python/client.js";
import { stage } from "../shell/stage.js";
import { announce } from "../ui/announcer.js";
import { drawButtons } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notice.js";
import { inWords, sentences } from "./words.js";

export class Panel {
  #rows = el("div", { class: "rows" });
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  #box = el("div", { class: "learn" }, this.#about, this.#links);
  element = el("section", { hidden: true }, this.#rows, this.#box);
  /** @type {Card} */
  #card = {};
  #askedWith = "";

  /** @param {Visit} visit @param {(button: Button) => Action} actionOf */
  draw(visit, actionOf) {
    this.#update(visit);
    const card = this.#card;
    const actions = (card.buttons ?? []).map(actionOf);
    Object.assign(this.element, { hidden: false, className: `exercise ${stage.mode.name}` });
    this.#box.hidden = !(card.title ?? card.small);
    redraw(this.#rows, [language(), card.rows], () => (card.rows ?? []).map(row));
    redraw(this.#about, [language(), card], () => about(card));
    drawButtons(this.#links, actions, actions.some(({ tone }) => tone) ? "plain" : "link");
  }

  /** Ask for the card again if the state, the progress or the day has changed. @param {Visit} visit */
  #update(visit) {
    const asked = JSON.stringify(visit);
    if (asked === this.#askedWith) return;
    this.#askedWith = asked;
    python.request("exercise.card", { visit }).then((card) => {
      if (asked !== this.#askedWith || !this.element.isConnected) return;
      if (toRead(card) && toRead(card) !== toRead(this.#card)) announce(toRead(card));
      this.#card = card;
      stage.refresh();
    }, complain);
  }
}

/** Return what a screen reader is told of a card. @param {Card} card */
const toRead = ({ title, note, text = note }) =>
  title && text ? `${inWords(title)}. ${inWords(text)}` : "";

/** @param {Card} card */
function about({ title, aside, grade, text, note, small, tags, course }) {
  const beside = aside && el("p", { class: "muted" }, inWords(aside), grade && pips(grade));
  return [
    title && el("div", { class: "head" }, el("h2", {}, inWords(title)), beside),
    text && el("p", { class: "idea" }, inWords(text)),
    note && el("p", { class: "idea note" }, inWords(note)),
    small && el("p", { class: "muted" }, sentences(small)),
    tags?.length ? row({ look: "tags", links: tags }) : null,
    course && el("ol", { class: "course", "aria-label": t("action.lessons") }, ...course.map(stop)),
  ];
}

/** @param {number[]} grade */
function pips([grade, total]) {
  const dots = Array.from({ length: total }, (_, at) => el("i", { class: at < grade && "on" }));
  const label = t("puzzle.grade.of", { grade, total });
  return el("span", { class: "pips", role: "img", "aria-label": label }, ...dots);
}

/** @param {Row} row */
function row({ look, label, links }) {
  const drawn = links.map((each) => link(each, look === "ways"));
  return el("div", { class: look }, label && el("small", {}, inWords(label)), ...drawn);
}

/** @param {Link} link @param {boolean} isButton */
function link({ words, address, detail, icon: picture, current }, isButton) {
  const text = el("span", {}, inWords(words), detail && el("small", {}, " ", inWords(detail)));
  if (!address) return text;
  const attributes = {
    href: `#${address}`,
    class: isButton && "button",
    "aria-current": current && "true",
    "data-icon": picture,
  };
  return el("a", attributes, picture && icon(picture), text);
}

/** Draw a lesson as a stop on its course's line. @type {(link: Link, index: number) => HTMLElement} */
function stop({ words, address, detail = words, icon: picture, current }, index) {
  const attributes = {
    href: `#${address}`,
    class: picture,
    title: inWords(words),
    "aria-label": sentences([detail, words]),
    "aria-current": current && "step",
  };
  return el("li", {}, el("a", attributes, picture ? icon(picture) : `${index + 1}`));
}
