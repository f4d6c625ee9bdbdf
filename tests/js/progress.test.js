import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MOST_MOMENTS, PROGRESS, withMoments } from "../../site/js/storage/progress-format.js";
import { openText } from "../../site/js/storage/store.js";

const VERSION_1 = readFileSync(new URL("../browser/stored/learning.v1.json", import.meta.url));
const moment = (id, solved = false) => ({
  id: String(id),
  rules: "",
  position: "WW....../......../BB...... w 7 7",
  move: "a1",
  kind: "misses-mill",
  solved,
});
const result = (id, solved) => ({ id, grade: 2, solved });
const ids = (items) => items.map(({ id }) => id);
const FULL = {
  lessons: ["mill", "room"],
  graduated: true,
  drills: ["one"],
  beaten: [1, 3],
  moments: [moment(1), moment(2, true)],
  results: [result("a", false), result("b", true), result("c", false)],
  solvedLater: ["a"],
  days: [20810, 20811],
  grade: 0,
  theme: "",
};

function open(version, value) {
  const isWhole = (found) => PROGRESS.isWhole(found.value);
  return openText(JSON.stringify({ version, value }), { ...PROGRESS, isWhole });
}

test("version 1 opens whole, and its last day begins the list of days", () => {
  const { day, ...old } = { ...JSON.parse(VERSION_1).value, grade: 3, theme: "block" };
  const whole = { ...PROGRESS.initial, ...old };
  assert.deepEqual(open(1, { ...old, day }), { found: { version: 2, value: whole }, fault: null });
  assert.deepEqual(open(1, { ...old, day: 20811 }).found.value, { ...whole, days: [20811] });
  assert.equal(open(1, { day: 20811 }).fault, "save-damaged");
});

test("a field that is missing or of another kind is damage", () => {
  assert.equal(open(2, FULL).fault, null);
  for (const field of Object.keys(FULL)) {
    for (const wrong of [undefined, null, [null], [{}]]) {
      assert.equal(open(2, { ...FULL, [field]: wrong }).fault, "save-damaged", field);
    }
  }
});

test("a text that is cut short gives all that came before the cut", () => {
  const text = JSON.stringify({ version: 2, value: FULL });
  assert.deepEqual(PROGRESS.salvage(text.slice(0, -3)), FULL);
  for (let end = 0; end < text.length; end++) {
    assert.ok(PROGRESS.isWhole(PROGRESS.salvage(text.slice(0, end))), text.slice(0, end));
  }
  assert.deepEqual(PROGRESS.salvage('{"version":1,"value":{"day":20811,"gr').days, [20811]);
});

test("a backup adds to what is here, and restoring it twice adds no more", () => {
  const backedUp = {
    ...PROGRESS.initial,
    lessons: ["placing", "mill"],
    drills: ["two"],
    beaten: [2, 3],
    moments: [moment(1, true), moment(2), moment(3)],
    results: [result("b", false), result("c", true), result("d", false)],
    days: [20809, 20810],
    theme: "block",
  };
  const merged = PROGRESS.merge(FULL, backedUp);
  assert.deepEqual(merged, {
    lessons: ["placing", "mill", "room"],
    graduated: true,
    drills: ["two", "one"],
    beaten: [2, 3, 1],
    moments: [moment(1, true), moment(2, true), moment(3)],
    results: [result("d", false), ...FULL.results],
    solvedLater: ["a", "c"],
    days: [20809, 20810, 20811],
    grade: 0,
    theme: "block",
  });
  assert.deepEqual(PROGRESS.merge(merged, backedUp), merged);
});

test("with too many moments, the solved ones go first and then the oldest", () => {
  const full = Array.from({ length: MOST_MOMENTS }, (_, id) => moment(id, id === 5));
  const kept = withMoments(full, [moment("new"), moment(7), moment("newer")]);
  assert.deepEqual(ids(kept), [...ids(full.slice(1, 5)), ...ids(full.slice(6)), "new", "newer"]);
});
