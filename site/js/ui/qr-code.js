/** QR codes, as pictures that take the width they are given. */

import { encode } from "uqr";
import { svg } from "../lib/dom.js";

/** It holds 1,273 bytes in 117 rows. A denser code blurs on a projector. */
const MAX_VERSION = 25;
/** The white margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Return a text's QR code, or null if the text is too long for one. @param {string} text */
export function qrCode(text) {
  try {
    return draw(encode(text, { maxVersion: MAX_VERSION, border: QUIET_ZONE, boostEcc: true }));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** @param {{size: number, data: boolean[][]}} code */
function draw({ size, data }) {
  const dark = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { class: "qr-code", viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: dark.join(""), fill: "#000" }),
  );
}
