import assert from "node:assert/strict";
import { test } from "node:test";
import { continues, newMatch, pliesAfterUndo } from "../../site/js/game/match.js";
import {
  after,
  against,
  moveNumber,
  NEW_GAME,
  parts,
  sideAt,
  startOf,
} from "../../site/js/game/moves.js";

const BLACK_FIRST = { rules: "", start: "WB/.W b 1 2", moves: ["a2", "a1-b1"] };

test("a move falls into its parts", () => {
  assert.deepEqual(parts("a1-a4xd6"), { step: "a1-a4", source: "a1", target: "a4", removed: "d6" });
  assert.deepEqual(parts("d6"), {
    step: "d6",
    source: undefined,
    target: "d6",
    removed: undefined,
  });
});

test("a start is read by the geometry that is handed over", () => {
  const variant = { name: "tiny", geometry: { points: ["a1", "b1", "a2", "b2"] } };
  assert.deepEqual(startOf(BLACK_FIRST, variant), {
    variant: "tiny",
    pieces: { a1: "white", b1: "black", b2: "white" },
    hands: { white: 1, black: 2 },
    turn: "black",
  });
});

test("a placement empties the hand, a slide doesn't, and a removal takes its piece", () => {
  const view = {
    pieces: { a1: "white", d6: "black" },
    hands: { white: 1, black: 1 },
    turn: "white",
  };
  assert.deepEqual(after(view, "g7").hands, { white: 0, black: 1 });
  const { pieces, hands, turn } = after(view, "a1-a4xd6");
  assert.deepEqual([pieces, hands, turn], [{ a4: "white" }, view.hands, "black"]);
});

test("sides and numbers follow who began", () => {
  assert.deepEqual(
    [sideAt(BLACK_FIRST, 1), sideAt(BLACK_FIRST), sideAt(NEW_GAME)],
    ["white", "black", "white"],
  );
  assert.deepEqual(
    [0, 1, 2].map((index) => moveNumber(BLACK_FIRST, index)),
    [1, 2, 2],
  );
  assert.deepEqual(
    [0, 1, 2].map((index) => moveNumber(NEW_GAME, index)),
    [1, 1, 2],
  );
});

test("the lot gives either side", (t) => {
  for (const [chance, white] of [
    [0.2, "person"],
    [0.7, 3],
  ]) {
    t.mock.method(Math, "random", () => chance);
    assert.equal(against("lot", 3).white, white);
  }
});

test("an undo goes back before the player's last move, or takes back only an ending or a step", () => {
  const match = newMatch({ ...NEW_GAME, moves: ["d6", "f4", "b4"] }, against("black", 2));
  assert.equal(pliesAfterUndo(match), 1);
  assert.equal(pliesAfterUndo({ ...match, moves: ["d6"] }), -1);
  assert.equal(pliesAfterUndo({ ...match, pending: "a1" }), 3);
  assert.equal(pliesAfterUndo({ ...match, ending: { reason: "resignation" } }), 3);
});

test("a game continues a match only with its id and all of its moves", () => {
  const match = { id: "one", moves: ["d6", "f4"] };
  const others = [
    ["one", "d6 f4 b4"],
    ["two", "d6 f4 b4"],
    ["one", "d6"],
    ["one", "d6 a1 b4"],
  ];
  const found = others.map(([id, moves]) => continues({ id, moves: moves.split(" ") }, match));
  assert.deepEqual(found, [true, false, false, false]);
});
