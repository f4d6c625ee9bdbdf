"""The cost of opening My games at its limit, and with a tenth as many."""

from random import Random
from statistics import median

from morris import Game
from tests.browser.records import archive_text, resigned

SIZES = 50, 500
ROUNDS = 9
TURNS = 60
# From the tap until the list, the tallies and every board in sight are on the screen.
TIME_OPENING = """async ({go, stage}) => {
  stage.goHome();
  await new Promise((resolve) => setTimeout(resolve, 300));
  const started = performance.now();
  await go("games");
  const isDue = (board) =>
    board.getBoundingClientRect().top < innerHeight && !board.querySelector("circle");
  do await new Promise(requestAnimationFrame);
  while ([...document.querySelectorAll(".small-board")].some(isDue));
  if (!document.querySelector(".tallies")) throw new Error("There are no tallies.");
  return performance.now() - started;
}"""


def random_game(number, chance):
    game = Game()
    while len(game.moves) < TURNS and not game.outcome():
        game.play(chance.choice(game.legal_moves()))
    players = {"white": "person", "black": chance.randint(1, 7)}
    return resigned(number, map(str, game.moves)) | {"players": players}


def report_listing(tab):
    chance = Random(1)
    games = [random_game(number, chance) for number in range(max(SIZES))]

    def time_opening(size):
        # The games in sight are new each time, so that no position is remembered.
        fresh = [random_game(max(SIZES) + number, chance) for number in range(10)]
        return tab.store("games", archive_text((fresh + games)[:size])).run(TIME_OPENING)

    tab.run("({loadFeatures, python}) => Promise.all([loadFeatures(), python.fetchData()])")
    time_opening(min(SIZES))
    pairs = [[time_opening(size) for size in SIZES] for _ in range(ROUNDS)]
    small, large = (median(times) for times in zip(*pairs, strict=True))
    print(f"\nOpening My games with {SIZES[0]} games: {small:.0f} ms; {SIZES[1]}: {large:.0f} ms")
    print(f"Ratio: {median(large / small for small, large in pairs):.2f}")
