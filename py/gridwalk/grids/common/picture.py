"""What a problem's picture module provides: the data that shows why an answer is right.

level  how far the search had come when it reached a cell: walls broken, cost paid, moves made
turn   the step of a replay at which a cell appears, counted from 0
wave   all the cells of one level
"""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from gridwalk.grids.grid import Grid, steps
from gridwalk.messages import Message, _

NEVER = -1  # the level, and the turn, of a cell that the search does not reach
SEARCH_FRAMES = 300  # at most
_PATH_FRAMES = 75


class Detail(NamedTuple):
    """What there is to say about one cell."""

    value: Message  # what its number means
    explanation: Message  # what the solver found out about it
    route: Sequence[int] = ()
    box: tuple[int, int, int, int] | None = None  # top, left, bottom, right, all included
    lacks: Sequence[int] = ()  # cells of the box to call attention to


class Frame(NamedTuple):
    turn: int  # the last turn that this frame shows
    walked: int  # how many cells of the path are shown
    words: Message


class Replay(NamedTuple):
    turns: Sequence[int]  # of each cell
    frames: list[Frame]


class Picture(Protocol):
    summary: Message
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
        """Paint a cell, or one side of it. Returns the brush used, and the new values by cell.

        With no brush, toggle. Raises Refusal if the change is not allowed.
        """


class Search:
    """A finished search over a framed grid: each cell's level, and the way back from it."""

    def __init__(
        self,
        side: int,
        board: Sequence[int | None],
        reached: int,
        waves: Iterable[tuple[int, list[int]]],
    ) -> None:
        """Run the search by consuming `waves`, which yields (level, cells).

        It must mark each cell on the board with `reached` plus the direction back to its parent.
        """
        self._side, self._board, self._reached = side, board, reached
        self._order = array("i")  # indexes into the board, as they were reached
        self._waves: list[tuple[int, int]] = []  # (first turn, level)
        framed = [NEVER] * len(board)
        for level, cells in waves:
            self._waves.append((len(self._order), level))
            self._order.fromlist(cells)
            for cell in cells:
                framed[cell] = level
        self.levels = self._unframed(framed)

    def spread(
        self,
        on_part: Callable[[int, int, int], Message],
        on_whole: Callable[[int], Message],
        first_turn: int = 0,
    ) -> Replay:
        """A replay of the search, in which every frame adds about the same number of cells.

        The caption of a frame that stops within a level is on_part(level, cells reached, cells in
        all). That of one that completes a level is on_whole(level).
        """
        framed = [NEVER] * len(self._board)
        for turn, cell in enumerate(self._order, first_turn):
            framed[cell] = turn
        starts = [start for start, _level in self._waves] + [len(self._order)]
        frames = []
        for turn in evenly_spaced(len(self._order), SEARCH_FRAMES):
            wave = bisect_right(starts, turn) - 1
            start, level = self._waves[wave]
            done, size = turn + 1 - start, starts[wave + 1] - start
            words = on_whole(level) if done == size else on_part(level, done, size)
            frames.append(Frame(first_turn + turn, 0, words))
        return Replay(self._unframed(framed), frames)

    def route(self, cell: int) -> "array[int]":
        """The cells from the start to this one, which must have been reached."""
        width = self._side + 1
        back = steps(width)
        at = cell + cell // self._side + width
        route = array("i", [cell])
        while at != width:
            mark = self._board[at]
            assert mark
            at += back[mark - self._reached]
            route.append(at - at // width + 1 - width)
        route.reverse()
        return route

    def _unframed(self, framed: list[int]) -> "array[int]":
        width, cells = self._side + 1, array("i")
        for start in range(width, width * width, width):
            cells.fromlist(framed[start : start + self._side])
        return cells


def with_path(search: Replay, path: Sequence[int], on_step: Callable[[int], Message]) -> Replay:
    """The search, and then a walk along the path."""
    last, walk = search.frames[-1].turn, []
    for step in evenly_spaced(len(path), _PATH_FRAMES):
        words = _(
            "Path, cell {step:,} of {steps:,}: {move}",
            step=step + 1,
            steps=len(path),
            move=on_step(step),
        )
        walk.append(Frame(last, step + 1, words))
    return Replay(search.turns, search.frames + walk)


def evenly_spaced(count: int, most: int) -> Sequence[int]:
    """Up to `most` evenly spaced numbers of range(count), including the first and the last."""
    if count <= most:
        return range(count)
    return [k * (count - 1) // (most - 1) for k in range(most)]
