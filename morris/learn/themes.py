"""What a puzzle can be about, and the lesson that teaches it."""

from morris.coach.ideas import Idea

PHASES = ("placing", "moving", "flying")
BASICS = ("mill", "block", "two-threats", "open-mill", "shut-in", "sacrifice", "quiet")
IDEAS = tuple(idea.value for idea in Idea)
THEMES = (*PHASES, *BASICS, *IDEAS)
"""Scripts and stored progress hold these names."""

LESSONS = {
    "placing": "placing",
    "moving": "sliding",
    "flying": "flying",
    "mill": "mill",
    "block": "blocking",
    "two-threats": "two-threats",
    "open-mill": "reopening",
    "shut-in": "shutting-in",
    **{idea: idea for idea in IDEAS},
}

MOST_SHOWN = 3
_IMPLIED = {
    "double-threat": "two-threats",
    "safe-opening": "open-mill",
    "right-piece": "mill",
    "no-flight": "patience",
}
_BROAD = ("patience", "guarding", "crossing-points", "last-placements", "room", "quiet")
"""These hold for many moves, and so say the least about one."""


def most_telling(themes: tuple[str, ...]) -> list[str]:
    """Return the themes to show: none that another implies, and at least one with a lesson."""
    implied = {_IMPLIED.get(theme) for theme in themes}
    ranked = [*(theme for theme in (*IDEAS, *BASICS) if theme not in _BROAD), *_BROAD]
    telling = [theme for theme in ranked if theme in themes and theme not in implied]
    if not LESSONS.keys() & telling:
        telling += [theme for theme in themes if theme in PHASES]
    return telling[:MOST_SHOWN]
