"""The one kind of error that bad input raises."""


class MorrisError(ValueError):
    """A fault named by a code, which the page and the command line each put into words."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return " ".join([self.code, *(f"{key}={value!r}" for key, value in self.details.items())])
