/**
 * node check.js FOLDER ALLOWED
 * Fails if the folder's code uses a feature that the oldest browsers lack, unless the JSON file
 * ALLOWED gives a reason for it, or for a feature that it is part of. An idle reason fails too.
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { usesInPage } from "./html.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { shortfalls } from "./support.js";

const [folder, list] = process.argv.slice(2);
const allowed = Object.keys(JSON.parse(readFileSync(list)));
const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
const files = (type) => paths.filter((path) => extname(path) === type).sort();

const tooNew = [
  ...files(".html").flatMap(usesInPage),
  ...files(".css").flatMap(usesInStyles),
  ...usesInScripts(files(".js")),
].filter(({ feature }) => shortfalls(feature).length);

const covers = (entry, feature) => feature === entry || feature.startsWith(`${entry}.`);

const faults = new Set();
for (const { file, line, feature } of tooNew) {
  if (allowed.some((entry) => covers(entry, feature))) continue;
  faults.add(`${file}:${line}: ${feature} is missing in ${shortfalls(feature).join(", ")}`);
}
for (const entry of allowed) {
  if (tooNew.some(({ feature }) => covers(entry, feature))) continue;
  faults.add(`${list}: ${entry} is no longer needed; remove it`);
}

for (const fault of faults) console.log(fault);
process.exitCode = faults.size ? 1 : 0;
