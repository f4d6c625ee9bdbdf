"""The cost of a step on the analysis board, in a tree at the limit and in one a tenth of it."""

from statistics import median

from morris.records.limits import LARGEST_TREE
from tests.browser.trees import DEPTH, bushy_tree

ROUNDS = 7
STEPS = 200
TIME_STEPS = """async ({analyse, stage}, [nodes, depth, steps]) => {
  const moves = nodes.slice(1, depth + 1).map(({move}) => move);
  await analyse({game: {rules: "", start: null, moves}, nodes});
  const step = (count) => {
    stage.goTo(count % (depth + 1));
    // Reading a size makes the browser lay the page out.
    return document.body.offsetHeight;
  };
  for (let count = 0; count <= depth; count++) {
    step(count);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  const started = performance.now();
  for (let count = 0; count < steps; count++) step(count);
  return (performance.now() - started) / steps;
}"""


def report_stepping(tab):
    sizes = LARGEST_TREE // 10, LARGEST_TREE
    pairs = [
        [tab.run(TIME_STEPS, [bushy_tree(size), DEPTH, STEPS]) for size in sizes]
        for _ in range(ROUNDS)
    ]
    small, large = (median(times) for times in zip(*pairs, strict=True))
    ratio = median(large / small for small, large in pairs)
    print(f"\nA step among {sizes[0]:,} moves: {small:.1f} ms; among {sizes[1]:,}: {large:.1f} ms")
    print(f"Ratio: {ratio:.2f}")
