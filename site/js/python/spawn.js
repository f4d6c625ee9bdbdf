/** Makes a worker of scripts that the page has downloaded. */

import { PythonError } from "./errors.js";

/**
 * Join scripts into a blob's URL. Only a worker made from one inherits the page's security policy.
 * @param {BlobPart[]} scripts
 */
export const scriptUrl = (scripts) =>
  URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));

/** Start a module worker. A browser that has none never reads the option. @param {string} url */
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
