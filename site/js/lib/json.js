/** Reading JSON that may be damaged or cut short. */

/** A string counts only between the marks that JSON puts around one, so a stray quote is junk. */
const TOKEN =
  /(?<=[{[,:]\s*)("(?:[^"\\\n]|\\.)*"|[\w.+-]+)\s*(?:(:)|(?=[,\]}]|$))|[{}[\]]|[^\s,{}[\]]+/g;

/** @type {(text: string) => any} */
export function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Return every object in damaged JSON, the outermost first. A value that can't be read becomes
 * null, so that the later items of its list keep their places.
 * @param {string} text
 * @returns {any[]}
 */
export function salvageObjects(text) {
  const objects = [];
  /** @type {any[]} */
  const open = [];
  let key = "";
  for (const [token, scalar, colon] of text.matchAll(TOKEN)) {
    if (colon) key = String(parse(scalar));
    else if (token === "}" || token === "]") open.pop();
    else {
      const value = token === "{" ? {} : token === "[" ? [] : parse(scalar ?? "");
      const parent = open.at(-1) ?? [];
      if (Array.isArray(parent)) parent.push(value);
      else if (key) parent[key] = value;
      key = "";
      if (token === "{") objects.push(value);
      if (token === "{" || token === "[") open.push(value);
    }
  }
  return objects;
}
