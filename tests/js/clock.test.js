import assert from "node:assert/strict";
import test from "node:test";
import { afterMove, isClock, timeLeft } from "../../site/js/game/clock.js";

const FRIENDS = { white: "person", black: "person" };
const timed = (fields) => ({ start: null, moves: [], players: FRIENDS, clock: "60+2", ...fields });
const play = (match, move, spent) => ({ ...match, ...afterMove({ ...match, spent }, move) });
const both = (match) => [timeLeft(match, "white"), timeLeft(match, "black")];

test("a move costs its time and earns the increment, and a shorter game has the time back", () => {
  const match = play(play(play(timed(), "d6"), "f4", 5000.4), "b4", 12000);
  assert.deepEqual(match.times, [62000, 57000, 52000]);
  assert.deepEqual(both({ ...match, spent: 7000 }), [52000, 50000]);
  assert.deepEqual(both({ ...match, spent: 99000 }), [52000, 0]);
  assert.deepEqual(both({ ...match, moves: ["d6"] }), [62000, 60000]);
});

test("the computer, the moves that a game was taken up with, and a plain game have no time", () => {
  const players = { white: 3, black: "person" };
  const match = play(play(timed({ players, moves: ["d6", "f4"] }), "b4"), "d2", 3000);
  assert.deepEqual(match.times, [null, null, null, 59000]);
  assert.deepEqual(both(match), [null, 59000]);
  assert.deepEqual(afterMove(timed({ clock: undefined }), "d6"), { moves: ["d6"] });
});

test("a position with Black to move begins on Black's clock", () => {
  const match = play(timed({ start: "WB.....B/BW....W./....W.B. b 0 0" }), "c3-c4", 9000);
  assert.deepEqual(both(match), [60000, 53000]);
});

test("a time control is whole seconds within the limits", () => {
  for (const text of ["1+0", "300+3", "10800+180"]) assert.ok(isClock(text), text);
  for (const text of ["", "300", "0+3", "-5+0", "1.5+0", "10801+0", "60+181", "060+1", 300, null]) {
    assert.ok(!isClock(text), `${text}`);
  }
});
