import assert from "node:assert/strict";
import { test } from "node:test";
import { afterTap, afterTyping, optionsOf } from "../../site/js/game/turn.js";

const everywhere = (code) =>
  Object.fromEntries(["a1", "a4", "d1", "d6", "g7"].map((at) => [at, code]));
const refusals = {
  first: everywhere("first"),
  target: everywhere("target"),
  removal: everywhere("removal"),
};
const SLIDING = {
  pieces: { a1: "white", d6: "black", g7: "black" },
  turn: "white",
  phase: "moving",
  legal: ["a1-d1", "a1-a4xd6"],
  closes: { "a1-a4": [] },
  refusals,
};
const PLACING = { ...SLIDING, phase: "placing", legal: ["d1", "a4xd6"], closes: { a4: [] } };

const tapped = (...points) => points.reduce((turn, point) => afterTap(SLIDING, turn, point), {});

test("taps narrow the legal moves down to one", () => {
  assert.deepEqual(optionsOf(SLIDING, tapped("a1")).targets, ["d1", "a4"]);
  assert.deepEqual(optionsOf(SLIDING, tapped("a1", "a4")).removable, ["d6"]);
  assert.deepEqual(tapped("a1", "a4", "d6"), { move: "a1-a4xd6" });
  assert.deepEqual(tapped("a1", "d1"), { move: "a1-d1" });
  assert.deepEqual(tapped("a1", "a1"), {});
});

test("a refused tap gets Python's reason, and leaves the turn where it was", () => {
  assert.equal(tapped("d6").refusal, "first");
  assert.deepEqual(tapped("a1", "d6"), { selected: "a1", refusal: "target" });
  assert.deepEqual(tapped("a1", "a4", "g7"), { step: "a1-a4", refusal: "removal" });
});

test("a typed move counts as taps, all or none", () => {
  assert.deepEqual(afterTyping(SLIDING, {}, "A1 – A4 × D6"), { move: "a1-a4xd6" });
  assert.deepEqual(afterTyping(PLACING, {}, "a4 d6"), { move: "a4xd6" });
  for (const [view, text, refusal] of [
    [SLIDING, "a1 a4 g7", "removal"],
    [SLIDING, "a1 z9", "unread"],
    [SLIDING, "", "unread"],
    [PLACING, "d1xd6", "no-mill"],
    [PLACING, "d1 a4", "must-place"],
  ]) {
    assert.deepEqual(afterTyping(view, {}, text), {
      selected: undefined,
      step: undefined,
      refusal,
    });
  }
});
