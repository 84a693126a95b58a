"""An output's lines, one at a time: a huge output costs no more than the part that is read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice, repeat, tee

from gridwalk.grids import GridProblem
from gridwalk.grids.grid import Grid

_LINE = re.compile(r"([^\r\n]*)(\r*)(\n?)")  # never backtracks, so a run of returns is read once
_TAIL = 4096


def lines_of(output: str) -> Iterator[str]:
    """Without line ends, blanks at the end of a line, or blank lines at the end."""
    start = 1 if output.startswith("\ufeff") else 0
    end = _trimmed(output, _trimmed(output, len(output), "\x1a"), None)
    for match in _LINE.finditer(output, start, end):
        if match[0]:
            line, returns, feed = match.groups()
            yield line.rstrip()
            if not feed:  # each return ends a line of its own
                yield from repeat("", len(returns) - 1)


def _trimmed(text: str, end: int, characters: str | None) -> int:
    """The length of text[:end].rstrip(characters), without a copy of the whole."""
    while end:
        start = max(0, end - _TAIL)
        if kept := text[start:end].rstrip(characters):
            return start + len(kept)
        end = start
    return 0


class Sections:
    """Splits an output into the lines of each case. Any further lines are left in `rest`."""

    def __init__(self, problem: GridProblem, grids: Iterable[Grid], output: str) -> None:
        self.rest = lines_of(output)
        self._problem, self._grids = problem, grids

    def __iter__(self) -> Iterator[tuple[Grid, list[str]]]:
        problem = self._problem
        # Where a problem has one case to a run, nothing but its form shows where an answer starts.
        is_joined = not problem.rules.FORMAT.several and len(list(islice(self._grids, 2))) > 1
        for grid in self._grids:
            following: Iterable[str] = ()
            if is_joined:
                self.rest, ahead = tee(self.rest)
                following = islice(ahead, 1, None)
            yield grid, list(islice(self.rest, problem.checker.length(grid, following)))
