"""The search's node count and the nets' skill, which no other test would see change."""

import re
from pathlib import Path

from morris.cli import main

EXAM = Path(__file__).parents[1] / "cases/exam.jsonl"
BENCH_NODES = 63_113
"""At depth 6. Only a deliberate change to the search or its data may change this."""
MOST_WRONG = 2
"""Of 125 questions. The exam is seeded, so this is what the shipped nets and patch get wrong."""


def test_bench_searches_the_stated_number_of_nodes(capsys):
    assert main(["bench", "--depth", "6"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == f"{BENCH_NODES} positions"


def test_a_short_search_passes_a_small_exam(capsys):
    assert main(["exam", str(EXAM), "7", "--every", "8", "--positions", "500"]) == 0
    (wrong,) = re.findall(r"in all: (\d+) of 125 wrong", capsys.readouterr().out)
    assert int(wrong) <= MOST_WRONG
