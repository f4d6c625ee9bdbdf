"""Tools that make and measure the product. None is needed to play, and browsers get none."""

from morris.errors import MorrisError


class ToolError(MorrisError):
    """A fault that only a command can meet. No page translates it, so it is said in a sentence."""

    def __init__(self, cause: str) -> None:
        super().__init__("tool-failed")
        self._cause = cause

    @property
    def cause(self) -> str:
        return self._cause
