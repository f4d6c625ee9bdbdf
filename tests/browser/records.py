"""What the tests of records, My games and backups do alike."""

import json
from pathlib import Path

PHONE = {"width": 360, "height": 640}
SAMPLES = Path(__file__).parent / "stored"
# The room is measured in pieces, since each write of one growing value would copy megabytes.
FILL_STORAGE = """(spare) => {
    const [name, keys] = ["another-app", [..."abcdefghijklmnopqrstuvwx"]];
    localStorage.removeItem(name);
    let room = 0;
    keys.forEach((key, n) => {
        const size = 2 ** (keys.length - 1 - n);
        try {
            localStorage.setItem(key, "x".repeat(size - key.length));
            room += size;
        } catch {}
    });
    for (const key of keys) localStorage.removeItem(key);
    localStorage.setItem(name, "x".repeat(room - name.length - spare));
}"""


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def news(tab, part):
    """Wait until a line of news holds this, and return all of it."""
    line = tab.page.locator(":is(dialog, .games) .record-news", has_text=part)
    return line.text_content()


def paste(tab, text):
    if not tab.page.locator("dialog textarea").count():
        tab.act("open-game")
    tab.page.fill("textarea", text)
    return tab.act("read-record")


def pick(tab, action, content):
    data = content.encode() if isinstance(content, str) else content
    with tab.page.expect_file_chooser() as chooser:
        tab.act(action)
    # Playwright takes seconds to hand over megabytes that are not in a file.
    file = Path(tab.profile.files.name, "file")
    file.write_bytes(data)
    chooser.value.set_files(file)
    return tab


def drop(tab, *texts):
    tab.page.evaluate(
        """(texts) => {
            const dataTransfer = new DataTransfer();
            for (const text of texts) dataTransfer.items.add(new File([text], "game.txt"));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        texts,
    )
    return tab


def downloaded(tab, action):
    with tab.page.expect_download() as download:
        tab.act(action)
    return download.value.path().read_text(encoding="utf-8")


def on_side_board(tab, turns):
    tab.until("!document.querySelector('dialog')").wait_for("[data-action=play-on]")
    return tab.wait_moves(turns).wait("your-turn", "over")


def my_games(tab):
    if tab.page.locator("[data-mode=games]").count():
        tab.go("play")
    return tab.act("my-games").wait_for("[data-action=back-up]")


def listed(tab):
    return tab.page.locator(".record-list strong").all_text_contents()


def tallies(tab, variant="nine"):
    return {
        int(row.get_attribute("data-level")): list(map(int, row.locator("td").all_text_contents()))
        for row in tab.page.locator(f".tallies[data-variant={variant}] tbody tr").all()
    }


def kept(tab):
    return json.loads(tab.stored("games") or archive_text([]))["value"]["games"]


def wait_kept(tab, count):
    stored = f"JSON.parse(localStorage.getItem('{tab.key('games')}'))"
    return tab.until(f"{stored}?.value.games.length === {count}")


def fill_storage(tab, spare=0):
    tab.page.evaluate(FILL_STORAGE, spare)


def resigned(number, moves=("d6", "f4")):
    """A kept game. The higher its number, the later it ended."""
    return {
        "id": f"game-{number}",
        "finished": f"2026-01-01T00:{number // 60:02}:{number % 60:02}.000Z",
        "rules": "",
        "start": None,
        "moves": list(moves),
        "given": 0,
        "players": {"white": "person", "black": 2},
        "outcome": {"result": "0-1", "winner": "black", "reason": "resignation"},
    }


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def archive_text(games, version=1):
    return compact({"version": version, "value": {"lastEnding": "", "games": games}})


def backup_text(games, version=1, **fields):
    head = {"version": version, "format": "nine-mens-morris-backup"}
    return compact(head | {"match": None, "stored": {}, "games": games} | fields)
