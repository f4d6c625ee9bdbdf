"""Takes a bracket apart, with all that are nested in it, in one pass and without recursion."""

from collections.abc import Iterator

from morris.records.tokens import CLOSERS, Token, mark_at, parentheses, tokens


class Bracket:
    """A bracketed passage. Its `parts` are its own tokens and the brackets within it, in order."""

    def __init__(self, outermost: Token, start: int, line: int) -> None:
        self.parts: list[Token | Bracket] = []
        self._outermost, self._line, self.mark = outermost, line, ""
        self.start, self.end = start, len(outermost.text)

    def token(self) -> Token:
        text = self._outermost.text[self.start : self.end]
        return self._outermost._replace(text=text, line=self._line)


def tokens_in(bracket: Token) -> Iterator[Token]:
    """Yield a bracket's tokens, with a nested bracket as one. It is quicker than `take_apart`."""
    return tokens(_without_closer(bracket)[1:], bracket.line)


def take_apart(token: Token) -> Bracket:
    text = _without_closer(token)
    at, line = 1, token.line
    stack = [Bracket(token, 0, line)]
    for found in parentheses(text, at):
        if own := text[at : found.start()]:
            stack[-1].parts += tokens(own, line)
        at, line = found.end(), line + own.count("\n")
        if found[0] == "(":
            inner = Bracket(token, found.start(), line)
            stack[-1].parts.append(inner)
            stack.append(inner)
        elif len(stack) > 1:
            inner = stack.pop()
            inner.end, inner.mark = at, mark_at(text, at, glyphs_only=True)
    stack[-1].parts += tokens(text[at:], line)
    return stack[0]


def _without_closer(bracket: Token) -> str:
    return bracket.text[:-1] if bracket.text[-1] in CLOSERS else bracket.text
