/**
 * node bundle.js INPUTS OUTPUT
 * Bundles the page's modules, with a file for each part that is fetched later, and minifies all.
 * The file `first` names the script that the first screen needs.
 */

import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";

const { browserFloor } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url)),
);
// esbuild names its files by their real paths.
const [inputs, output] = process.argv.slice(2).map((folder) => realpathSync(folder));

/** @param {import("esbuild").BuildOptions} options */
const make = (options) =>
  build({
    absWorkingDir: inputs,
    nodePaths: [fileURLToPath(new URL("../../../node_modules", import.meta.url))],
    outdir: output,
    outbase: ".",
    target: Object.entries(browserFloor).map(([name, version]) => name + version),
    charset: "utf8",
    minify: true,
    logLevel: "silent",
    ...options,
  });

/**
 * esbuild makes a file of each set of modules that the same parts share. If every part shares all
 * of the first screen, that is one file and not a dozen.
 * @type {import("esbuild").Plugin}
 */
const oneFirstScript = {
  name: "one-first-script",
  setup: ({ onLoad }) =>
    onLoad(
      { filter: /(features[\\/][^\\/]+[\\/]index|new-game-dialog|qr-code)\.js$/ },
      ({ path }) => ({
        contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(join(inputs, "js/main.js"))};`,
      }),
    ),
};

try {
  await Promise.all([
    make({
      entryPoints: ["js/main.js"],
      chunkNames: "js/[hash]",
      format: "esm",
      bundle: true,
      splitting: true,
      plugins: [oneFirstScript],
    }),
    make({
      entryPoints: { worker: "js/python/worker.js", unpacker: "js/python/unpacker.js" },
      format: "iife",
      bundle: true,
    }),
    make({ entryPoints: ["styles/*.css"], bundle: true }),
    make({ entryPoints: ["sw.js"], format: "iife" }),
    make({ entryPoints: ["guard.js"], format: "iife", target: "es5" }),
  ]);

  // What is left of main.js only imports that one file, so the page names the file itself.
  const main = join(output, "js/main.js");
  const imports = readFileSync(main, "utf8").match(/\w+\.js/g);
  if (imports.length !== 1) throw new Error("The first screen is more than one script.");
  rmSync(main);
  writeFileSync(join(output, "first"), `js/${imports[0]}`);
  // Terser is slow, and saves 3% more. Only the first screen is worth that.
  const first = join(output, "js", imports[0]);
  writeFileSync(first, (await minify(readFileSync(first, "utf8"), { module: true })).code);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
