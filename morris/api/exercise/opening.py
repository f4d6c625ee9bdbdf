"""The openings: practice against the book, and a trap to step through, to avoid or to punish."""

from collections.abc import Iterator
from itertools import pairwise

from morris.api.exercise import words
from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.shown import Advice, Card, MoveVerdict, State, Task, ToldLine
from morris.api.exercise.words import arrows, button, falls_short, right, say, texts, wrong
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.game import Game
from morris.learn import openings, traps
from morris.rules import Move, Position, Side

LIST = "learn/openings"
_ANALYSE = button("analyse-opening", icon="analyse")
_RESTART = button("restart", state={})
_ALL = button("all-openings", address=LIST)
_HONESTY = say("openings.trap.honesty")


class OpeningPractice(Exercise):
    """The first moves against sound replies. A losing move stops it, and is refuted."""

    mode, title = "opening-practice", "openings.title"
    given, onward = 0, button("play-on", label=say("openings.play-on"), primary=True)
    """How many moves are on the board when it begins, and the button for when the book ends."""
    seed: int = 0
    lost: bool = False

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.seed = self.seed or visit["seed"]
        self.side = Side.BLACK if name == "black" else Side.WHITE

    def task(self) -> Task | Sliced[Task]:
        game = self.game()
        if self.lost:
            return self._refute(game)
        if not (results := openings.book_results(game.position)):
            # Both sides have made only sound moves, so the empty board's draw still stands.
            end: Advice = {"headline": say("openings.end"), "status": [say("openings.end.draw")]}
            return self.pose({"tone": "finished", **end}, self.onward, _RESTART, _ANALYSE)
        played = range(self.given, len(self.moves))
        own = [self.moves[ply] for ply in played if game.positions[ply].turn is self.side]
        advice: Advice = _holds(own[-1]) if own else {"headline": words.you_play(self.side)}
        if game.position.turn is not self.side:
            return self.pose(advice, button("hint"), _RESTART, awaitsReply=True)
        losing = list(results.values()).count(Result.LOSS)
        warning = "losing" if losing else "none-losing"
        goal = say(f"openings.{warning}", count=losing, total=len(results))
        return self.pose({**advice, "status": [goal]}, button("hint"), _RESTART, goal=goal)

    def judge(self, game: Game) -> MoveVerdict:
        move, results = game.moves[-1], require(openings.book_results(game.positions[-2]))
        self.lost = move not in openings.best_moves(results)
        if self.lost:
            # It stays on the board, where its refutation follows.
            return {**wrong({"headline": falls_short(move)}), "stands": True}
        return right(_holds(move))

    def hints(self) -> Iterator[list[Advice]]:
        yield [_safe_moves(self.game().position)]

    def replies(self) -> Iterator[Move | None]:
        if openings.book_results(self.game().position):
            yield (yield from openings.reply(self.game(), self.seed))

    def card(self) -> Card:
        other = self.side.opponent
        swap = button(f"practise-{other}", address=f"{LIST}/practice/{other}", state={})
        small = [say("openings.practice.honesty")]
        return {"title": say("openings.practice"), "small": small, "buttons": [swap, _ALL]}

    def _refute(self, game: Game) -> Sliced[Task]:
        """Return the answer to the losing move, as a line to step through."""
        require(openings.book_result(game.position) is Result.WIN)
        mistake, headline = len(self.moves) - 1, falls_short(game.moves[-1])
        captions: list[Advice] = [{"status": [say("openings.step-on")]} for _ in game.positions]
        for move, proven in (yield from openings.refutation(game.position)):
            captions.append(_tell(game.position, move))
            captions[-1]["status"].append(say(f"openings.{'proven-move' if proven else 'opinion'}"))
            game.play(move)
        self.mode = "opening-refutation"
        retry = button("retry", state=self.state(moves=self.moves[:-1], lost=False), primary=True)
        buttons = button("step-back"), retry, _ANALYSE, button("step-forward")
        line = ToldLine(captions=captions, ply=mistake + 2, mistake=mistake)
        task = self.pose({"tone": "wrong", "headline": headline}, *buttons, line=line)
        task["game"]["moves"] = texts(game.moves)
        return task


class OfTrap(Exercise):
    """What the three exercises on a trap share. Their name is the trap's."""

    title = "openings.title"

    def __init__(self, name: str, visit: Visit) -> None:
        self.trap, self.key = traps.load()[name], f"openings.trap.{name}"
        self.next_trap = f"{LIST}/{dict(pairwise(traps.load())).get(name, 'practice')}"
        super().__init__(name, visit)

    def card(self) -> Card:
        buttons = [button("show-trap", address=f"{LIST}/{self.name}"), _ALL]
        return {"title": say(f"{self.key}.name"), "small": [_HONESTY], "buttons": buttons}


class NoTrap(Exercise):
    mode, title = "trap", "openings.title"

    def task(self) -> Task:
        return self.pose({}, redirect=LIST, notice=say("openings.unknown"))


class TrapLine(OfTrap):
    """The trap told move by move: the way there, the mistake, and the solution's refutation."""

    mode = "trap"
    shows_safe_moves: bool = False

    def task(self) -> Task:
        trap, game = self.trap, self.trap.game
        self.moves, mistake = texts(game.moves), len(trap.lead_in)
        captions: list[Advice] = [{"status": [say("openings.step-on")]}]
        captions += map(_tell, game.positions, game.moves)
        winner, left = trap.loser.opponent, (trap.plies_left + 1) // 2
        captions[-1]["status"].append(say("openings.moves-left", side=winner, count=left))
        about = say(f"{self.key}.about")
        captions[mistake] = {"status": [about], "arrows": arrows(trap.mistake, shade="bad")}
        captions[mistake + 1]["headline"] = falls_short(trap.mistake)
        captions[mistake + 2]["status"] = [say(f"{self.key}.why")]
        if self.shows_safe_moves:
            captions[mistake] = _safe_moves(game.positions[mistake])
        task = self.pose(
            {"headline": say(f"{self.key}.name")},
            button("step-back"),
            button("avoid-trap", address=f"{LIST}/{self.name}/avoid", primary=True),
            button("punish-trap", address=f"{LIST}/{self.name}/punish"),
            button("step-forward", primary=True),
            line={"captions": captions, "ply": mistake, "mistake": mistake},
        )
        return {**task, "side": None}

    def card(self) -> Card:
        trap, onward = self.trap, self.next_trap
        count = (len(trap.refutation) + trap.plies_left + 1) // 2
        length = say("openings.wins-in", side=trap.loser.opponent, move=trap.mistake, count=count)
        label = say("openings.practice" if onward.endswith("/practice") else "action.next-trap")
        safe = button("safe-moves", state={"shows_safe_moves": True})
        return {
            "title": say("openings.instead"),
            "text": say(f"{self.key}.instead"),
            "small": [length, _HONESTY],
            "buttons": [safe, _ANALYSE, button("next-trap", address=onward, label=label), _ALL],
        }

    def kept(self) -> State:
        return {}


class Avoiding(OfTrap, OpeningPractice):
    """Practice from the position in which the trap is set."""

    mode = OpeningPractice.mode

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.side, self.given = self.trap.loser, len(self.trap.lead_in)
        self.moves = self.moves or texts(self.trap.lead_in)
        self.onward = button("punish-trap", address=f"{LIST}/{name}/punish", primary=True)

    def card(self) -> Card:
        return {**super().card(), "small": [say("openings.practice.honesty")]}

    def kept(self) -> State:
        return self.state() if self.lost or openings.book_results(self.game().position) else {}


class Punishing(OfTrap):
    """The winner's side of a trap: the player finds the first moves of the refutation."""

    mode = "trap-punishing"
    found: int = 0
    """How many of its moves the player has found."""

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.line, self.first = texts(self.trap.game.moves), len(self.trap.lead_in) + 1
        self.moves = self.moves or self.line[: self.first + 2 * self.found]
        self.side = self.trap.loser.opponent

    def task(self) -> Task:
        so_far = self.line[: self.first + 2 * self.found]
        require(self.moves[: len(so_far)] == so_far and self.found < len(self.trap.tasks))
        if self._is_finished():
            proven = say("openings.proven", side=self.side)
            return self.pose(
                {"tone": "finished", "headline": words.SOLVED, "status": [proven]},
                button("continue", address=self.next_trap, primary=True),
                button("play-on", label=say("openings.play-on")),
                _ANALYSE,
            )
        game, goal = self.game(), say("openings.find-win")
        advice = _tell(game.positions[-2], game.moves[-1])
        advice |= words.RIGHT if self.found else {"headline": words.you_play(self.side)}
        advice["status"].append(goal)
        return self.pose(advice, button("hint"), _RESTART, goal=goal)

    def judge(self, game: Game) -> MoveVerdict:
        ply, move = len(self.moves), game.moves[-1]
        wanted = self.line[ply]
        if (result := self.trap.tasks[self.found][move]) is not Result.WIN:
            return wrong({"headline": falls_short(move, result)})
        if self.found + 1 == len(self.trap.tasks):
            return right()
        if str(move) == wanted:
            self.found += 1
            return right(reply=[self.line[ply + 1]])
        # Only the line's own positions have verdicts, so even a winning move is taken back.
        also, line = say("exercise.also.win", move=move), say("openings.line-goes", move=wanted)
        advice = Advice(tone="right", headline=also, status=[line], arrows=arrows(wanted))
        return {**right(advice), "stands": False}

    def hints(self) -> Iterator[list[Advice]]:
        yield [words.give_away(self.line[len(self.moves)])]

    def card(self) -> Card:
        card = super().card()
        return {**card, "text": say(f"{self.key}.why")} if self._is_finished() else card

    def kept(self) -> State:
        return {} if self._is_finished() else self.state()

    def _is_finished(self) -> bool:
        return self.game().position.turn is not self.side


def trap(name: str, visit: Visit) -> Exercise:
    """Open a trap's `NAME`, `NAME/avoid` or `NAME/punish`."""
    name, _, part = name.partition("/")
    kind = {"avoid": Avoiding, "punish": Punishing}.get(part, TrapLine)
    return kind(name, visit) if name in traps.load() else NoTrap(name, visit)


def _holds(move: Move | str) -> Advice:
    return {"tone": "right", "headline": say("openings.holds", move=move)}


def _tell(position: Position, move: Move) -> Advice:
    """Put a move in a sentence, and mark the mills that it threatens."""
    code, points = openings.effect_of(position, move)
    (step, _, removed), marks = str(move).partition("x"), words.marks(points)
    threats = dict(zip(("point", "second"), marks, strict=False))
    told = say(f"openings.step.{code}", side=position.turn, move=step, removed=removed, **threats)
    return {"status": [told], "marks": marks}


def _safe_moves(position: Position) -> Advice:
    """Name and mark the moves that keep the draw, or the others if they are fewer."""
    results, headline = openings.book_results(position), say("action.safe-moves")
    if Result.LOSS not in results.values():
        return {"headline": headline, "status": [say("openings.none-losing")]}
    best = texts(openings.best_moves(results))
    losing = [move for move in texts(results) if move not in best]
    key, shown = ("safe", best) if len(best) <= len(losing) else ("unsafe", losing)
    status = [say(f"openings.{key}", moves=", ".join(shown))]
    pointed = arrows(*shown, shade="hint" if shown is best else "bad")
    return {"headline": headline, "status": status, "arrows": pointed}
