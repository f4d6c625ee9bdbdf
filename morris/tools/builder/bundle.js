/**
 * node bundle.js INPUTS OUTPUT
 * Bundles the page's modules, with a file for each part that is fetched later, and minifies all.
 * Writes JSON: `files` by path, and the script that the `first` screen needs.
 */

import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";

const { browserFloor } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url)),
);
// esbuild names its files by their real paths.
const [inputs, output] = [realpathSync(process.argv[2]), process.argv[3]];
const OUT = "out";

/** @param {import("esbuild").BuildOptions} options */
const make = (options) =>
  build({
    absWorkingDir: inputs,
    nodePaths: [fileURLToPath(new URL("../../../node_modules", import.meta.url))],
    outdir: OUT,
    outbase: ".",
    target: Object.entries(browserFloor).map(([name, version]) => name + version),
    charset: "utf8",
    minify: true,
    write: false,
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
  const builds = await Promise.all([
    make({
      entryPoints: ["js/main.js"],
      chunkNames: "js/[hash]",
      format: "esm",
      bundle: true,
      splitting: true,
      metafile: true,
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
  /** @param {string} path */
  const nameOf = (path) => relative(join(inputs, OUT), path).replaceAll(sep, "/");
  const made = builds.flatMap(({ outputFiles }) => outputFiles);
  const files = Object.fromEntries(made.map(({ path, text }) => [nameOf(path), text]));

  // What is left of main.js only imports that one file, so the page names the file itself.
  const { imports } = builds[0].metafile.outputs[`${OUT}/js/main.js`];
  if (imports.length !== 1) throw new Error("The first screen is more than one script.");
  const first = nameOf(join(inputs, imports[0].path));
  delete files["js/main.js"];
  // Terser is slow, and saves 3% more. Only the first screen is worth that.
  files[first] = (await minify(files[first], { module: true })).code;
  writeFileSync(output, JSON.stringify({ files, first }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
