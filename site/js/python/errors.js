/** What can go wrong between the page and Python. */

/** A fault named by a code, which the page puts into words. */
export class PythonError extends Error {
  /** @param {string} code @param {Record<string, string | number>} [details] */
  constructor(code, details = {}) {
    super(`${code} ${JSON.stringify(details)}`);
    this.code = code;
    this.details = details;
    /** Whether Python raised it, and is still running. */
    this.isAnswer = false;
  }
}

/** Name a file, less its folder and hash. @param {string} code @param {{url: string}} file */
export const downloadError = (code, { url }) =>
  new PythonError(code, { file: url.replace(/^.*\/|\.[0-9a-f]{16}/g, "") });
