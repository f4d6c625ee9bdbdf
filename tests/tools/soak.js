/** The soak's hands in the page. Clicks are sent from here, at a fraction of a driver's cost. */

const workers = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    workers[0] = this;
  }
};

const find = (selector) => document.querySelector(selector);

async function until(condition) {
  const end = performance.now() + 120_000;
  while (!condition()) {
    if (performance.now() > end) throw new Error(`Stuck: ${find("#status").textContent}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

const DEEDS = {
  tap: (point) => find(`#board [data-point=${point}]`).click(),
  escape: () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true })),
  undo: () => find("[data-action=undo]").click(),
  // The worker can't read this message, and dies with an error.
  crash: () => workers[0].postMessage(null),
  silence: () => workers[0].terminate(),
  async "new-game"({ choices, seed }) {
    crypto.getRandomValues = (numbers) => numbers.fill(seed);
    find("[data-action=new-game]").click();
    await until(() => find("dialog[open]"));
    for (const choice of choices) find(`dialog input${choice}`).click();
    find("dialog .primary").click();
    await until(() => !find("dialog"));
  },
  settle: () =>
    until(
      () =>
        document.documentElement.dataset.python === "ready" &&
        !["loading", "thinking"].includes(find("#board").dataset.state),
    ),
};

window.perform = async (deeds, saveKey) => {
  for (const [name, detail] of deeds) await DEEDS[name](detail);
  const filled = document.querySelectorAll("#board [data-piece=white], #board [data-piece=black]");
  return JSON.stringify({
    state: find("#board").dataset.state,
    moves: [...document.querySelectorAll("#moves [data-move]")].map((move) => move.dataset.move),
    pieces: Object.fromEntries([...filled].map(({ dataset }) => [dataset.point, dataset.piece])),
    saved: JSON.parse(localStorage.getItem(saveKey))?.moves,
  });
};
