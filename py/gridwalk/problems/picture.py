"""What a problem's picture module provides: the data that shows why an answer is right.

level  how far the search had come when it reached a cell: walls broken, cost paid, moves made
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from gridwalk.grid import Grid, steps

NEVER = -1  # the level of a cell that the search does not reach
_MOST_FRAMES = 300  # for the search, and again for the path


class Detail(NamedTuple):
    """What there is to say about one cell."""

    value: str
    verdict: str
    route: Sequence[int] = ()
    box: tuple[int, int, int, int] | None = None  # top, left, bottom, right, all included
    lacks: Sequence[int] = ()  # cells of the box to call attention to


class Replay(NamedTuple):
    """The level of each cell, and for each frame (level, cells of the path walked, words)."""

    levels: Sequence[int]
    frames: list[tuple[int, int, str]]


class Picture(Protocol):
    summary: str
    path: Sequence[int]

    def layers(self) -> dict[str, object]:
        """Whatever else the problem's painter draws."""

    def detail(self, cell: int) -> Detail: ...

    def replay(self) -> Replay: ...


class Pictures(Protocol):
    BRUSHES: Sequence[int]  # the values to choose from when editing; none if a click toggles

    def picture(self, grid: Grid) -> Picture: ...

    def blank(self, side: int) -> Grid: ...

    def paint(
        self, grid: Grid, cell: int, direction: int | None, brush: int | None
    ) -> tuple[int, dict[int, int]]:
        """(The brush used, new values by cell) for a touch on a cell or on one of its sides.

        With no brush, toggle. Raises ValueError, with words for the user, if that is not allowed.
        """


class Search:
    """A finished search over a framed grid: each cell's level, and the way back from it."""

    def __init__(
        self, side: int, board: list[int], reached: int, waves: Iterable[tuple[int, list[int]]]
    ) -> None:
        """Drain waves, which marks the board with `reached` plus the direction back."""
        self._side, self._board, self._reached = side, board, reached
        framed = [NEVER] * len(board)
        self.order = []  # the levels that occur, rising
        for level, cells in waves:
            self.order.append(level)
            for cell in cells:
                framed[cell] = level
        width = side + 1
        self.levels = array("i")
        for start in range(width, width * width, width):
            self.levels.fromlist(framed[start : start + side])

    def route(self, cell: int) -> "array[int]":
        """The cells from the start to this one, which must have been reached."""
        width = self._side + 1
        back = steps(width)
        at = cell + cell // self._side + width
        route = array("i", [cell])
        while at != width:
            at += back[self._board[at] - self._reached]
            route.append(at - at // width + 1 - width)
        route.reverse()
        return route


def replay(
    levels: Sequence[int],
    order: Sequence[int],
    path: Sequence[int],
    on_level: Callable[[int], str],
    on_step: Callable[[int], str],
) -> Replay:
    """Frames for the search through the levels in order, then for each step along the path."""
    frames = [(level, 0, on_level(level)) for level in _thinned(order)]
    for step in _thinned(range(len(path))):
        frames.append(
            (order[-1], step + 1, f"Path, cell {step + 1} of {len(path)}: {on_step(step)}")
        )
    return Replay(levels, frames)


def _thinned(items: Sequence[int]) -> Sequence[int]:
    """At most _MOST_FRAMES items, evenly spread, with the first and the last."""
    if len(items) <= _MOST_FRAMES:
        return items
    return [items[k * (len(items) - 1) // (_MOST_FRAMES - 1)] for k in range(_MOST_FRAMES)]
