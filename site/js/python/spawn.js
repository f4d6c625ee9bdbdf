/** Makes a worker of scripts that the page has downloaded. */

import { PythonError } from "./errors.js";

/**
 * Only a worker made from a blob inherits the page's Content-Security-Policy.
 * @param {BlobPart[]} scripts
 */
export const scriptUrl = (scripts) =>
  URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));

/** A browser without module workers never reads the option. @param {string} url */
export function moduleWorker(url) {
  let isModule = false;
  const made = new Worker(url, {
    /** @returns {"module"} */
    get type() {
      isModule = true;
      return "module";
    },
  });
  if (isModule) return made;
  made.terminate();
  throw new PythonError("unsupported");
}
