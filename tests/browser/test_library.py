"""The trimmed standard library is enough for every request, good or bad.

Each request runs in the page's real worker, and must end as it does in CPython.
"""

import json
from base64 import b64encode

from morris.api import MODULES, ask, handlers, respond
from morris.tools.builder.python import browser_sources
from tests.learn.player import Posed

OPENING = {"rules": "", "start": None, "moves": ["d6", "f4", "b4", "d2"]}
ENDING = {"rules": "", "start": "WW...W../B.B.B.../........ w 0 0", "moves": []}
WON = {**ENDING, "moves": ["d1-g7xb6"]}
MOMENT = {"position": ENDING["start"], "move": "a7-a1", "kind": "misses-win"}
MOMENT |= {"id": "", "rules": "", "solved": False}
SLIP = {"ply": 2, "side": "white", "phase": "placing", "kind": "loses-room"}
PGN = '[White "José"]\n[Date "2024.05.01"]\n\n1. d6 {Magandá} f4 2. b4 *'
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
NODES = [{"comment": "Hm"}, {"parent": 0, "move": "d6"}, {"parent": 0, "move": "a1", "mark": "?"}]
RECORD = {"game": OPENING, "tags": {"White": "José"}, "nodes": NODES, "result": "*"}
KEPT = OPENING | {"players": {"white": "person", "black": 3}}
KEPT |= {"outcome": {"result": "0-1", "winner": "black", "reason": "resignation"}}
EXERCISES = ["learn/mill", "learn/room", "puzzles", "learn/drills/00022028419083", "learn/moments"]
EXERCISES += [f"learn/openings/{name}" for name in ("practice/white", "open-corner/punish")]
WRONG_VALUES = [None, "é?", -1, [{}], {"moves": ["d6", "d6"]}]
# It comes after every other finder, so it hears of failed imports even if they are caught.
WATCH_IMPORTS = """
import sys
not_found = []
class Watcher:
    def find_spec(name, *_): not_found.append(name)
sys.meta_path.append(Watcher)
"""
ASK_ALL = """async ({python}, requests) => {
  const endings = [];
  for (const { op, ...fields } of requests) {
    endings.push(await python.request(op, fields).then(
      (answer) => ({ answer }),
      ({ code, details }) => ({ error: { code, details } }),
    ));
  }
  return JSON.stringify(endings);
}"""


def good_requests():
    posed = [Posed(path, moments=[MOMENT]) for path in EXERCISES]
    visits = [{"visit": each.visit} for each in posed]
    answering = Posed("learn/openings/practice/black")
    return {
        "game.view": [{"game": OPENING}, {"game": WON}],
        "game.move": [
            {"game": ENDING, "level": 7, "seed": 1},
            *({"game": OPENING, "level": level, "seed": 2**32 - 1} for level in range(1, 7)),
        ],
        "game.draw": [{"game": ENDING, "side": "black", "level": 3}],
        "game.draw_offer": [{"game": ENDING, "side": "black", "level": 5}],
        "game.link": [{"link": "#game=d6%2Cf4,d6&rules=no-flying"}, {"link": "#game=&result=0"}],
        "match.setup": [{}],
        "match.repair": [{"game": OPENING | {"moves": ["d6", "d6"]}}],
        "match.check": [{"games": [KEPT]}],
        "match.tally": [{"games": [KEPT]}],
        "match.next_level": [{"ended": KEPT, "earlier": [KEPT], "beaten": [1]}],
        "records.read": [
            {"text": PGN},
            {"text": '{"moves": ['},
            {"bytes": "iVBORw=="},
            *({"bytes": b64encode(PGN.encode(encoding)).decode()} for encoding in ENCODINGS),
        ],
        "records.more": [{"text": "d6 *\n" * 60, "line": 9, "skip": 50}],
        "records.write": [{"records": [RECORD]}],
        "records.check_tree": [{"game": OPENING, "nodes": NODES}],
        "records.set-up": [{"game": ENDING}],
        "analysis.moves": [{"game": ENDING, "look": 1}],
        "exercise.task": [{"visit": each.visit | {"state": {}}} for each in posed],
        "exercise.move": [{"visit": each.visit, "move": each.legal()[0]} for each in posed],
        "exercise.hint": visits[1:],
        "exercise.card": visits,
        "exercise.reply": [{"visit": answering.visit}],
        "learn.overview": [{"progress": answering.visit["progress"]}],
        "learn.traps": [{}],
        "learn.puzzle_choices": [{}],
        "coach.hint": [{"game": ENDING}],
        "coach.tip": [{"game": OPENING}, {"game": ENDING, "step": "d1-g7"}],
        "coach.warning": [{"game": ENDING, "move": "a7-a1"}],
        "coach.review": [{"game": WON}],
        "worksheet.make": [{"grade": 2, "theme": "mill", "seed": 7}],
        "work_on.mistakes": [{"game": WON}],
        "work_on.report": [
            {"games": [{"game": OPENING, "side": "white", "mistakes": [SLIP]}] * 10}
        ],
    }


def spoiled(fields):
    return [fields | {name: value} for name in fields for value in WRONG_VALUES]


def ending_in_cpython(request):
    try:
        *_, last = respond(json.dumps(request))
    except Exception as error:
        return {"error": {"code": "python-error", "details": {"error": type(error).__name__}}}
    return json.loads(last)


def test_no_request_needs_a_module_that_was_left_out(visit):
    examples = good_requests()
    assert set(examples) == {f"{module}.{name}" for module in MODULES for name in handlers(module)}
    for op, (first, *_) in examples.items():
        ask(op, **first)
    requests = [{"op": "no.such"}] + [
        {"op": op, **fields} for op, good in examples.items() for fields in good + spoiled(good[0])
    ]

    tab = visit().allow_errors("Traceback")
    worker = tab.page.workers[0]

    def run(code):
        return worker.evaluate("code => pyodide.runPython(code)", code)

    run(WATCH_IMPORTS)
    for path in browser_sources():
        run(f"import {path.removesuffix('.py').removesuffix('/__init__').replace('/', '.')}")
    endings = json.loads(tab.run(ASK_ALL, requests))
    for request, ending in zip(requests, endings, strict=True):
        assert ending == ending_in_cpython(request), request
    assert run("' '.join(not_found)") == ""

    run("try: import decimal\nexcept ImportError: pass")
    assert run("' '.join(not_found)") == "decimal"
