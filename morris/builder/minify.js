/**
 * node minify.js INPUTS OUTPUT
 * Writes each input without its comments and spaces, as JSON by path. Nothing is bundled.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { transform } from "esbuild";

const { browserFloor } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
const OLDEST_BROWSERS = Object.entries(browserFloor).map(([name, version]) => name + version);
const CLASSIC_SCRIPTS = {
  "sw.js": { format: "iife" },
  "guard.js": { format: "iife", target: "es5" },
};

const [inputs, output] = process.argv.slice(2);
const paths = readdirSync(inputs, { recursive: true }).filter((path) => extname(path));
const minified = paths.sort().map(async (path) => {
  const { code } = await transform(readFileSync(join(inputs, path)), {
    loader: extname(path).slice(1),
    format: "esm",
    sourcefile: path,
    target: OLDEST_BROWSERS,
    charset: "utf8",
    minify: true,
    ...CLASSIC_SCRIPTS[path],
  });
  return [path.replaceAll(sep, "/"), code];
});
try {
  writeFileSync(output, JSON.stringify(Object.fromEntries(await Promise.all(minified))));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
