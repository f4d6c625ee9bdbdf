import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../site/js/game/cursor.js";

const cursorOn = (moves, ply) =>
  new Cursor({ rules: "", start: null, moves: moves.split(" ") }, ply);
const stateOf = ({ line, ply, isVariation }) => [line.moves.join(" "), ply, isVariation];

test("stepping stays within the line", () => {
  const cursor = cursorOn("d6 f4 b4");
  assert.equal(cursor.atEnd, true);
  cursor.goTo(-1);
  assert.deepEqual([cursor.here.moves, cursor.atEnd], [[], false]);
  cursor.goTo(Infinity);
  assert.deepEqual(cursor.here, cursor.game);
});

test("the game's own move leads on along the game", () => {
  const cursor = cursorOn("d6 f4 b4", 1);
  cursor.play("f4");
  assert.deepEqual(stateOf(cursor), ["d6 f4 b4", 2, false]);
});

test("another move begins a variation, and the game is still there", () => {
  const cursor = cursorOn("d6 f4 b4", 1);
  cursor.play("a1");
  assert.deepEqual([...stateOf(cursor), cursor.sharedPlies], ["d6 a1", 2, true, 1]);
  cursor.goTo(1);
  assert.deepEqual(stateOf(cursor), ["d6 a1", 1, true]);
  cursor.play("f4");
  assert.deepEqual(stateOf(cursor), ["d6 f4 b4", 2, false]);
});

test("a variation is kept, and is found again by its first move", () => {
  const cursor = cursorOn("d6 f4", 1);
  for (const move of ["a1", "g7", "g1"]) cursor.play(move);
  cursor.showGame(1);
  cursor.play("a1");
  assert.deepEqual(stateOf(cursor), ["d6 a1 g7 g1", 2, true]);
});

test("moves past the game's end, or short of it, are not the game", () => {
  const cursor = cursorOn("d6 f4");
  cursor.play("b4");
  assert.deepEqual([...stateOf(cursor), cursor.sharedPlies], ["d6 f4 b4", 3, true, 2]);
  cursor.showLine(["d6"], 5);
  assert.deepEqual(stateOf(cursor), ["d6", 1, true]);
});
