/** Saves the position on the board as a picture. */

/** @import { Grid } from "../../board/grid.js" */
/** @import { Placement } from "../../lib/types.js" */
import { SIZE } from "../../board/grid.js";
import { el, find, svg } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { sideName, t } from "../../lib/i18n.js";
import { otherName } from "../../lib/variants.js";

const LINE = 32;
const SCALE = 1.5;
const STYLE = `.wood { fill: #dda45e } #shell stop { stop-color: currentColor }
  text { fill: #fff0cf; font: 700 23px sans-serif; text-anchor: middle }
  .coordinates rect, .caption { fill: #5b2a14 }`;

/** @param {Placement} view @param {Grid} grid */
export async function savePicture({ variant, pieces, hands, turn }, grid) {
  const stones = Object.entries(pieces).map(([point, side]) =>
    svg("use", { href: `#${side}`, ...grid.spotOf(point) }),
  );
  const inHand = hands.white + hands.black > 0 && t("analysis.picture.hands", hands);
  const caption = [t("turn.of", { side: sideName(turn) }), inHand].filter(Boolean).join(" · ");
  const lines = [otherName(variant), caption].filter(Boolean);
  const below = LINE * (lines.length + 1);
  const [width, height] = [SIZE * SCALE, (SIZE + below) * SCALE];
  /** @param {string} selector */
  const copyOf = (selector) => [...find(selector).children].map((part) => part.cloneNode(true));
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${SIZE} ${SIZE + below}`, width, height },
    svg("style", {}, STYLE),
    ...copyOf("#board .surface"),
    svg(
      "g",
      { transform: `scale(${SIZE / grid.size})` },
      ...stones,
      svg("g", { class: "coordinates" }, ...copyOf("#board .coordinates")),
    ),
    svg("rect", { class: "caption", y: SIZE, width: SIZE, height: below }),
    ...lines.map((line, row) => svg("text", { x: SIZE / 2, y: SIZE + LINE * (row + 1) + 8 }, line)),
  );
  const source = new XMLSerializer().serializeToString(drawing);
  const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = el("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob((png) => png && saveFile("position", "png", png));
}
