/**
 * node run-python.js INPUTS OUTPUT
 * Runs INPUTS/main.py in Pyodide, which sees the folder as /inputs and writes /output.
 * With an INPUTS/library.zip, that is its whole standard library.
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [inputs, output] = process.argv.slice(2);
const library = join(inputs, "library.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(library) ? library : undefined,
  env: { PYTHONHASHSEED: "0" },
});
pyodide.mountNodeFS("/inputs", inputs);
try {
  pyodide.runPython("raise ValueError('Reporting an error loads modules too.')");
} catch {
  // That was its purpose.
}
try {
  pyodide.runPython(readFileSync(join(inputs, "main.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(output, pyodide.FS.readFile("/output"));
