import assert from "node:assert/strict";
import { test } from "node:test";
import { salvageObjects } from "../../site/js/lib/json.js";

const VALUE = {
  version: 1,
  text: 'a "quote", {brace} and: [bracket]',
  games: [
    { id: "one", moves: ["d6", "f4"], won: true, start: null },
    { id: "two", moves: ["a1-a4xd6"], won: false, start: -1.5 },
  ],
};

for (const indent of [0, 2]) {
  const text = JSON.stringify(VALUE, null, indent);

  test(`whole JSON reads as it is, indented by ${indent}`, () => {
    assert.deepEqual(salvageObjects(text), [VALUE, ...VALUE.games]);
  });

  test(`wherever it is cut, no move is made up, indented by ${indent}`, () => {
    const [{ moves }] = VALUE.games;
    for (let end = 0; end < text.length; end++) {
      const found = salvageObjects(text.slice(0, end)).find(({ id }) => id === "one")?.moves ?? [];
      const whole = moves.filter((move) => text.slice(0, end).includes(`"${move}"`));
      assert.deepEqual(found.filter(Boolean), whole);
    }
  });
}

test("damage in the middle leaves a gap, and what follows still reads", () => {
  const [, one, two] = salvageObjects(JSON.stringify(VALUE).replace('"d6"', '"d\n#'));
  assert.deepEqual([one.moves[0], one.moves.at(-1)], [null, "f4"]);
  assert.deepEqual(two, VALUE.games[1]);
});
