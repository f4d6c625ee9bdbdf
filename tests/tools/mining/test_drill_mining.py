import zlib
from random import Random

from morris.engine.datafile import SIGNATURE
from morris.learn import drill_file
from morris.tools.measure.drill_accuracy import mark_drill
from morris.tools.mining.drills.book import book_for
from morris.tools.mining.drills.miner import Miner


def test_mined_drills_have_their_goals_and_survive_the_file(solution):
    miner = Miner(solution, Random(3))
    drills = [next(miner.wins(3, 3, 2)), next(miner.wins(3, 4, 5)), next(miner.holds(4, 3))]
    assert [drill.balance for drill in drills] == ["3-3", "4-3", "4-3"]
    assert all(solution.value(drill.position) == (drill.goal, drill.plies) for drill in drills)
    assert miner.difficulty(drills[0]) < miner.difficulty(drills[1])

    mined = [(drill, book_for(solution, drill)) for drill in drills]
    contents = zlib.decompress(drill_file.write(mined)[len(SIGNATURE) + 1 :])
    read = drill_file.read_drills(contents)
    assert [(drill, drill_file.read_book(drill, book)) for drill, book in read] == mined
    assert len(mined[-1][1].scores) > 1


def test_the_marks_catch_a_wrong_proof(solution):
    drill = next(each for each in drill_file.load() if each.balance == "4-3" and not each.plies)
    book = drill_file.book_of(drill)
    marks = mark_drill(solution, drill, book, seed=0)
    assert (marks["wrong proofs"], marks["hinted"], marks["proofs"]) == (0, 1, marks["verdicts"])
    all_lose = {at: dict.fromkeys(scores, -120) for at, scores in book.scores.items()}
    assert mark_drill(solution, drill, book._replace(scores=all_lose), seed=0)["wrong proofs"]
