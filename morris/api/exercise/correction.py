"""The position before a bad move, until the player finds a better one."""

from typing import TypedDict

from morris.api import GameJson, coach, decode, read_game, write_game
from morris.api.coach import ChoiceJson, FactJson, PracticeJson, SlipJson
from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.shown import Advice, Button, Card, Link, MoveVerdict, State, Task, Words
from morris.api.exercise.words import RIGHT, arrows, button, right, say, wrong
from morris.api.view import ResultName
from morris.coach import hints, moments
from morris.coach.review import DEEP_NODES
from morris.coach.slips import Kind
from morris.coach.warning import faults_in
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.game import Game
from morris.learn.progress import StoredMoment
from morris.notation import parse_move
from morris.rules import Move


class Mistake(TypedDict):
    """The `move` after a `game`. It has a `slip` to avoid, or else a result `before` to keep."""

    game: GameJson
    move: str
    better: ChoiceJson
    slip: SlipJson | None
    before: ResultName | None


class Correction(Exercise):
    mistake: Mistake | None = None
    answer: ChoiceJson | None = None
    """The better move that is on the board."""
    found: bool = False
    """The player found it, and did not ask for it."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.side = self.game().positions[-1 - len(self.moves)].turn

    @property
    def posed(self) -> Mistake:
        return require(self.mistake, "mistake")

    def game(self) -> Game:
        before = self.mistake["game"] if self.mistake else write_game(Game())
        return read_game({**before, "moves": [*before["moves"], *self.moves]})

    def ask(self, *buttons: Button) -> Task:
        """Return the task of finding a better move."""
        move, slip = self.posed["move"], self.posed["slip"]
        played = say("coach.retry.played", side=self.side, move=move)
        goal = say("coach.retry.task")
        advice = Advice(status=[played, goal], arrows=arrows(move, shade="bad"))
        if slip:
            advice["headline"] = say(f"coach.slip.{slip['code']}.title")
            advice["status"][1:] = self._tell("slip", slip, ".better"), say("coach.retry.find")
        return self.pose(advice, *buttons, goal=goal)

    def reveal(self) -> Button:
        better = self.posed["better"]
        return button("review-answer", state=self.state(answer=better, moves=[better["move"]]))

    def praise(self, answer: ChoiceJson) -> Advice:
        """Say why the move on the board is better."""
        slip, wins_in = self.posed["slip"], answer["winsIn"]
        if wins_in and wins_in > 1:
            why = say("coach.wins-in", count=wins_in)
        elif answer["merits"]:
            why = self._tell("fact", answer["merits"][0])
        elif answer != self.posed["better"]:
            why = say("coach.retry.holds")
        else:
            why = self._tell("slip", slip, ".better") if slip else say("coach.hint.no-reason")
        if self.found:
            return {**RIGHT, "status": [why]}
        return {"headline": say("coach.review.better", move=answer["move"]), "status": [why]}

    def judge(self, game: Game) -> Sliced[MoveVerdict]:
        move, slip = game.moves[-1], self.posed["slip"]
        if str(move) == self.posed["better"]["move"]:
            return self._accept(self.posed["better"])
        if str(move) == self.posed["move"]:
            return _refuse(move, say("coach.retry.same"))
        return (yield from self._avoids(slip, move) if slip else self._keeps_result(move))

    def card(self) -> Card:
        if not (lesson := self.mistake and (slip := self.mistake["slip"]) and slip["lesson"]):
            return {}
        link = Link(words=say(f"learn.lesson.{lesson}"), address=f"learn/{lesson}")
        return {"rows": [{"look": "tags", "label": say("exercise.learn-more"), "links": [link]}]}

    def _avoids(self, slip: SlipJson, move: Move) -> Sliced[MoveVerdict]:
        """Judge whether a move avoids the slip."""
        game, kind = self.game(), decode(Kind, slip["code"], "slip")
        played = parse_move(self.posed["move"], game.rules.board)
        better = parse_move(self.posed["better"]["move"], game.rules.board)
        tried = yield from moments.attempt(game.rules, game.position, kind, played, better, move)
        if tried.solves:
            return self._accept(coach.choice_view(game, tried.rating))
        if tried.slip and not hints.draws_by(game, move):
            return _refuse(move, self._tell("slip", coach.fact_view(game, tried.slip.fact)))
        return _refuse(move)

    def _keeps_result(self, move: Move) -> Sliced[MoveVerdict]:
        """Judge whether a move keeps the result that the mistake threw away."""
        game, result = self.game(), Result[require(self.posed["before"], "before").upper()]
        annotation = yield from hints.annotate_move(game, move, DEEP_NODES)
        if hints.holds(game, annotation, result):
            return self._accept(coach.choice_view(game, annotation.analysis.played))
        if faults := faults_in(game, move):
            return _refuse(move, self._tell("fact", coach.fact_view(game, faults[0])))
        return _refuse(move)

    def _accept(self, answer: ChoiceJson) -> MoveVerdict:
        self.answer, self.found = answer, True
        return right()

    def _tell(self, group: str, fact: FactJson, part: str = "") -> Words:
        key = f"coach.{group}.{fact['code']}{part}"
        return say(key, side=self.side, other=self.side.opponent, points=fact["points"])


class Retry(Correction):
    """A move of the game under review, which gives the `mistake`."""

    mode, title = "retry", "action.review-retry"
    moment: StoredMoment | None = None
    """What finding the move solves, if anything."""
    has_next: bool = False

    def task(self) -> Task:
        back, play_on = button("review-to-review"), button("play-on")
        if not self.answer:
            return self.ask(back, self.reveal(), play_on)
        if self.found and self.moment:
            self.achieved["moments"].append({**self.moment, "solved": True})
        onward = button("review-next-moment", primary=True) if self.has_next else None
        return self.pose(self.praise(self.answer), back, {**play_on, "primary": not onward}, onward)


class Moments(Correction):
    """Moments from the player's own games. They come in a circle until each is solved."""

    mode, title = "moments", "coach.practice.title"
    id: str = ""
    after: str = ""
    """The id of the moment that was just left."""
    solved: list[str]

    def task(self) -> Sliced[Task]:
        if not self.mistake:
            yield from self._choose()
        if not self.mistake:
            return self.pose({}, boardless=True)
        if self.found:
            self._solve(self.id)
        onward = self.kept() | {"after": self.id}
        if not self.answer:
            is_last = len(self._unsolved()) < 2
            return self.ask(self.reveal(), button("skip", state=onward, disabled=is_last))
        return self.pose(self.praise(self.answer), button("continue", state=onward, primary=True))

    def card(self) -> Card:
        left = say("coach.practice.left", count=len(self._unsolved()))
        return {**super().card(), "small": [left]} if self.mistake else self.last_card()

    def last_card(self) -> Card:
        play = button("play", address="play", label=say("coach.practice.play"), primary=True)
        title = say("coach.practice.done" if self.after else "coach.practice.none")
        return {"title": title, "text": say("coach.practice.about"), "buttons": [play]}

    def kept(self) -> State:
        return {"id": self.id}

    def stored(self) -> list[StoredMoment]:
        return self.progress["moments"]

    def _unsolved(self) -> list[StoredMoment]:
        return [one for one in self.stored() if not one["solved"] and one["id"] not in self.solved]

    def _solve(self, solved: str) -> None:
        self.solved = [*self.solved, solved]
        self.achieved["moments"] += [
            {**one, "solved": True} for one in self.progress["moments"] if one["id"] == solved
        ]

    def _choose(self) -> Sliced[None]:
        """Pose the moment in hand, or else the next that is unsolved."""
        ids = [moment["id"] for moment in self.stored()]
        later = ids[ids.index(self.after) + 1 :] if self.after in ids else [self.id]
        for stored in sorted(self._unsolved(), key=lambda moment: moment["id"] not in later):
            if mistake := (yield from _mistake_of(stored)):
                self.id, self.mistake = stored["id"], mistake
                self.side = self.game().position.turn
                return
            self._solve(stored["id"])


class OwnPositions(Moments):
    """The `positions` of one topic of "What to work on", to solve afresh on each visit."""

    positions: list[PracticeJson]

    def stored(self) -> list[StoredMoment]:
        return [{**position, "solved": False} for position in self.positions]

    def last_card(self) -> Card:
        back = button("work-on", address="games/work-on", label=say("work.title"), primary=True)
        return {"title": say("coach.practice.done"), "buttons": [back]}

    def kept(self) -> State:
        return {"id": self.id, "solved": self.solved} if self.mistake else {}


def _mistake_of(stored: StoredMoment) -> Sliced[Mistake | None]:
    """Pose a stored moment anew. Return None if it is damaged, or no longer taught."""
    try:
        game = read_game({"rules": stored["rules"], "start": stored["position"], "moves": []})
        (move,) = Game([stored["move"]], game.rules, game.start).moves
    except MorrisError:
        return None
    if not (moment := (yield from moments.pose(game.rules, game.position, move, stored["kind"]))):
        return None
    better = coach.choice_view(game, moment.better)
    slip = moment.slip and coach.slip_view(game, moment.slip)
    before: ResultName = "win" if moment.kind == moments.GIVES_UP[Result.WIN] else "draw"
    return Mistake(game=write_game(game), move=str(move), better=better, slip=slip, before=before)


def _refuse(move: Move, why: Words | None = None) -> MoveVerdict:
    headline, status = say("exercise.wrong", move=move), [why or say("coach.retry.no-better")]
    return wrong({"headline": headline, "status": status, "arrows": arrows(move, shade="bad")})
