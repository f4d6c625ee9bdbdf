import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../site/js/game/cursor.js";
import { mainline, nodesOf, promote, remove, treeOf } from "../../site/js/game/tree.js";

const NODES = [
  { comment: "Start" },
  { parent: 0, move: "d6" },
  { parent: 1, move: "f4", mark: "!" },
  { parent: 1, move: "d2" },
  { parent: 3, move: "b4" },
  { parent: 3, move: "f4", comment: "Also" },
];
const movesOf = (root) => mainline(root).map(({ move }) => move);

test("a tree comes back as it was given", () => {
  assert.deepEqual(nodesOf(treeOf(NODES)), NODES);
});

test("a promoted line is the main one all the way, and loses nothing", () => {
  const root = treeOf(NODES);
  promote(root.children[0].children[1].children[1]);
  assert.deepEqual(movesOf(root), ["d6", "d2", "f4"]);
  assert.equal(nodesOf(root).length, NODES.length);
});

test("a removed move takes what follows it, and its sibling moves up", () => {
  const root = treeOf(NODES);
  remove(root.children[0].children[0]);
  assert.deepEqual(movesOf(root), ["d6", "d2", "b4"]);
  remove(root.children[0]);
  assert.deepEqual(nodesOf(root), [{ comment: "Start" }]);
});

test("stepping changes no revision, and a new move does", () => {
  const cursor = new Cursor({ rules: "", start: null, moves: ["d6", "f4"] }, 1, NODES);
  cursor.play("d2");
  assert.deepEqual([cursor.line.moves, cursor.revision], [["d6", "d2", "b4"], 0]);
  cursor.play("a1");
  assert.equal(cursor.revision, 1);
});

test("a very long line needs no stack", () => {
  const nodes = [{}, ...Array.from({ length: 50_000 }, (_, parent) => ({ parent, move: "d6" }))];
  assert.equal(nodesOf(treeOf(nodes)).length, nodes.length);
});
