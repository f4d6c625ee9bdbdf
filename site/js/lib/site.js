/** This copy of the site: where it is, and what the build wrote into its page. */

/** @import { BuiltFile, Overview, Setup } from "./types.js" */
import { find } from "./dom.js";

export const HOME = new URL(".", location.href);

/** Whether the page shows only the board. It then neither reads nor writes what is stored. */
export const BOARD_ALONE = new URLSearchParams(location.search).get("view") === "board";

/** In another site's frame, Safari keeps what is stored only until it is closed. */
export const IN_FOREIGN_FRAME = window !== top && !frameElement;

/** @type {{id: string, app: string, storage?: string, piece: number, seeds: number, overview: Overview, languages: Record<string, string>} & Record<"python" | "data", Record<string, BuiltFile>>} */
export const BUILD = JSON.parse(find("#build").innerHTML);

/** The prefix of every storage key, so that copies of the site on one origin stay apart. */
export const NAMESPACE = `morris:${BUILD.storage ?? HOME.pathname}:`;

/** @type {Setup} */
export const SETUP = JSON.parse(find("#setup").innerHTML);

/** @param {string} path Within the folder of scripts, styles and words. */
export const appFile = (path) => new URL(`${BUILD.app}/${path}`, HOME).href;
