"""An endgame drill, played out against the computer. The player's own slip halts it, once."""

from collections.abc import Iterator
from typing import TypedDict

from morris.api.exercise.base import Exercise, Visit, require
from morris.api.exercise.shown import Advice, Button, Card, MoveVerdict, State, Task, Words
from morris.api.exercise.words import button, give_away, point_at, right, say
from morris.engine.slices import Sliced
from morris.game import Game
from morris.learn import drill_file, drills
from morris.rules import Move

LIST = "learn/drills"


class Standing(TypedDict):
    """How the drill stood after a move. `endsIn` counts the winner's moves, where it is known."""

    state: drills.State
    proven: bool
    result: str | None
    endsIn: int | None


class Drill(Exercise):
    mode, title = "drill", "drill.page"
    # On a phone, the notice about flying would cover the goal.
    hides_flying = True
    standings: list[Standing]
    """One for each of the player's moves."""
    hinted: list[str]
    """Each hinted move, after the moves that led to it."""
    halted: bool = False

    def __init__(self, name: str, visit: Visit) -> None:
        super().__init__(name, visit)
        self.found = next((drill for drill in drill_file.load() if drill.id == name), None)
        self.start = self.found.position if self.found else self.start

    @property
    def drill(self) -> drills.Drill:
        return require(self.found, "path")

    def task(self) -> Sliced[Task]:
        if not self.found:
            return self.pose({}, redirect=LIST, notice=say("drill.unknown"))
        game = self.game()
        if game.outcome():
            self.standings = [*self.standings[:-1], (yield from self._standing(game))]
        following = drills.next_drill(list(drill_file.load()), self.progress["drills"], self.drill)
        onward = f"{LIST}/{following.id}" if following else LIST
        restart = button("restart", state={"hinted": self.hinted}, disabled=not self.moves)
        skip, advice = button("skip", address=onward), self._advice(game)
        if self._stands(drills.State.REACHED):
            self.achieved["drills"].append(self.name)
            everything = button("all-drills", address=LIST, primary=not following)
            go_on = button("continue", address=onward, primary=True) if following else None
            advice["tone"] = "finished"
            return self.pose(advice, restart, everything, go_on)
        if self.halted or game.outcome():
            play_on = button("drill-on", state=self.state(halted=False), icon="play-on")
            buttons = self._undo(primary=True), play_on if self.halted else None, restart, skip
            return self.pose({**advice, "tone": "wrong"}, *buttons)
        buttons = self._undo(primary=False), button("hint"), restart, skip
        awaits = game.position.turn is not self.side
        goal = drill_words(self.drill)[1]
        return self.pose(advice, *buttons, goal=goal, awaitsReply=awaits)

    def judge(self, game: Game) -> Sliced[MoveVerdict]:
        had_slipped = self._stands(drills.State.SLIPPED)
        is_hinted = self._after(game.moves[-1]) in self.hinted
        standing = yield from self._standing(game, trusted=is_hinted and not had_slipped)
        self.standings = [*self.standings, standing]
        self.halted = self._stands(drills.State.SLIPPED) and not (had_slipped or is_hinted)
        return right({"status": [say("turn.wait")]})

    def replies(self) -> Iterator[Move]:
        book = drill_file.book_of(self.drill)
        return (info.move for info in drills.best_play(book, self.game(), seed=0))

    def hints(self) -> Iterator[list[Advice]]:
        earlier = self.hinted
        for move in self.replies():
            self.hinted = [*earlier, self._after(move)]
            yield [*point_at(move), give_away(move)]

    def card(self) -> Card:
        drill, stock = self.drill, drill_file.load()
        alike = [one for one in stock if (one.balance, one.aim) == (drill.balance, drill.aim)]
        return {
            "title": balance_name(drill.balance),
            "aside": say(f"drill.of.{drill.aim}", number=alike.index(drill) + 1, total=len(alike)),
            "text": say(f"drill.about.{drill.balance}"),
            "tags": [{"words": say("drill.done")}] if self.name in self.progress["drills"] else [],
            "buttons": [button("all-drills", address=LIST)],
        }

    def kept(self) -> State:
        return {} if self._stands(drills.State.REACHED) else self.state()

    def _after(self, move: Move) -> str:
        return " ".join([*self.moves, str(move)])

    def _stands(self, state: drills.State) -> bool:
        return bool(self.standings) and self.standings[-1]["state"] is state

    def _standing(self, game: Game, *, trusted: bool = False) -> Sliced[Standing]:
        book = drill_file.book_of(self.drill)
        state, proven, value = yield from drills.standing(self.drill, book, game, trusted=trusted)
        result = value.result.name.lower() if value else None
        ends_in = (value.plies + 1) // 2 if value and value.plies else None
        return {"state": state, "proven": proven, "result": result, "endsIn": ends_in}

    def _undo(self, *, primary: bool) -> Button:
        earlier = self.standings[:-1]
        state = self.state(moves=self.moves[: 2 * len(earlier)], standings=earlier, halted=False)
        is_off = not self.moves
        return button("undo", state=state, disabled=is_off, primary=primary, repeats=not primary)

    def _advice(self, game: Game) -> Advice:
        if not self.standings:
            title, task = drill_words(self.drill)
            return {"headline": title, "status": [task]}
        standing, outcome = self.standings[-1], game.outcome()
        state, ends_in, result = standing["state"], standing["endsIn"], standing["result"]
        basis = "proof" if standing["proven"] else "opinion"
        if state is drills.State.REACHED and not (outcome and outcome.winner):
            why = f"end.{outcome.reason}" if outcome else f"drill.held.{basis}"
            return {"headline": say("drill.held"), "status": [say(why)]}
        if outcome:
            return {}
        headline = say(f"drill.{state}.{self.drill.aim}.{basis}")
        status = [say(f"drill.{basis}")]
        if state is drills.State.SLIPPED:
            if not self.halted:
                status = [say("drill.playing-on")]
            elif ends_in:
                status.append(say("drill.loses-within", count=ends_in))
            elif result:
                status.append(say(f"drill.now.{result}"))
            return {"headline": headline, "status": status}
        if not self.drill.plies:
            status = [say("drill.to-hold", count=drills.moves_to_hold(game))]
        elif ends_in:
            status = [say("drill.wins-within", count=ends_in)]
        return {"tone": "right", "headline": headline, "status": status}


def balance_name(balance: str) -> Words:
    more, fewer = balance.split("-")
    return say("drill.balance", more=more, fewer=fewer)


def drill_words(drill: drills.Drill) -> tuple[Words, Words]:
    """Return a drill's title, and the sentence that sets its task."""
    own, theirs = drill.position.mover.bit_count(), drill.position.other.bit_count()
    title = say(f"drill.goal.{drill.aim}", own=own, theirs=theirs)
    return title, say(f"drill.task.{drill.aim}", count=drill.moves or drills.HOLD_MOVES)
