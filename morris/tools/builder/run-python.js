/**
 * node run-python.js INPUTS OUTPUT
 * Runs INPUTS/main.py in Pyodide, which sees the folders as /inputs and /output.
 * INPUTS/library.zip is its whole standard library.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Node would quote the line that failed, and Pyodide's lines are very long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [inputs, output] = process.argv.slice(2);
const pyodide = await loadPyodide({
  // Pyodide would read its folder from a stack trace, and misread one with brackets in it.
  indexURL: fileURLToPath(new URL("../../../node_modules/pyodide/", import.meta.url)),
  stdLibURL: join(inputs, "library.zip"),
  // Columns serve only to underline source, and none is sent.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/inputs", inputs);
pyodide.mountNodeFS("/output", output);
try {
  pyodide.runPython("raise ValueError('Reporting an error loads modules too.')");
} catch {
  // That was its purpose.
}
pyodide.runPython(readFileSync(join(inputs, "main.py"), "utf8"));
