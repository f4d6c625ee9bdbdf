import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { SharedValue } from "../../site/js/storage/shared-value.js";

const LIST = { version: 2, initial: [], isWhole: Array.isArray };
const add = (item) => (list) => [...list, item];

let texts;
let watchers;
let failure;
mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => {
  [texts, watchers, failure] = [new Map(), [], null];
});

/** A tab's own view of the one storage. News of a change comes only with `spread`. */
function tab(format = LIST) {
  const local = {
    unwritten: new Map(),
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => failure ?? void texts.set(name, text),
    names: (prefix) => [...texts.keys()].filter((name) => name.startsWith(prefix)),
    watch: (_, watcher) => watchers.push(watcher),
    onErased() {},
  };
  return new SharedValue(local, "list", format);
}

function spread() {
  for (const watcher of watchers) watcher();
}

test("a change that was written over is made again, once", () => {
  const [one, two] = [tab(), tab()];
  one.update(add("first"));
  const before = texts.get("list");
  one.update(add("lost"));
  texts.set("list", before);
  two.update(add("crossing"));
  spread();
  spread();
  assert.deepEqual(two.read(), ["first", "crossing", "lost"]);
});

test("what another tab removed on purpose stays removed", () => {
  const [one, two] = [tab(), tab()];
  one.update(add("gone"));
  two.update(() => []);
  spread();
  assert.deepEqual(one.read(), []);
});

test("a change that can't be written lasts, and later joins what others wrote meanwhile", () => {
  const [one, two] = [tab(), tab()];
  failure = "storage-full";
  assert.equal(one.update(add("held")), "storage-full");
  mock.timers.tick(60_000);
  assert.deepEqual([one.read(), two.read()], [["held"], []]);
  failure = null;
  two.update(add("other"));
  one.local.unwritten.get("list")();
  assert.deepEqual(two.read(), ["other", "held"]);
});

test("a newer value is left alone, even one that is cut short", () => {
  for (const text of ['{"version":3,"value":1}', '{"version":3,"val']) {
    texts.set("list", text);
    assert.equal(tab().update(add(1)), "save-newer");
    assert.deepEqual([...texts.values()], [text]);
  }
});

test("an older value is upgraded, and is damage if it can't be", () => {
  texts.set("list", '{"version":1,"value":"a b"}');
  const upgrade = ({ value }) => ({ value: value.split(" ") });
  assert.deepEqual(tab({ ...LIST, upgrade }).read(), ["a", "b"]);
  assert.equal(tab().load().fault, "save-damaged");
});

test("a damaged value is set aside before it is written over", () => {
  texts.set("list", '{"version":2,"value":[1,');
  const value = tab({ ...LIST, salvage: () => [1] });
  value.update(add(2));
  assert.deepEqual([value.read(), value.asides()], [[1, 2], ['{"version":2,"value":[1,']]);
});
