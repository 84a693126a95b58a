"""What a problem's trials module provides: how to check, test and shrink for it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from gridwalk.grid import Grid

_T = TypeVar("_T")


class Dice:
    """Seeded chance that is the same in every Python: only random() itself is promised to be."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[_T]) -> _T:
        return items[self.below(len(items))]

    def picks(self, items: Sequence[int], count: int) -> bytes:
        random, size = self._random, len(items)
        return bytes([items[int(random() * size)] for _ in range(count)])

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self._random())


Shape = Callable[[int, Dice], Grid]  # makes a valid grid of any side that the statement allows


class Marks(NamedTuple):
    """What to draw over the map to show a fault."""

    route: Sequence[int] = ()  # the path that was given, as far as it stays on the grid
    cells: Sequence[int] = ()  # where it goes wrong
    sides: Sequence[tuple[int, int, bool, bool]] = ()  # row, column, is west (or north), is extra


class Fault(NamedTuple):
    """The first thing wrong with one case's output."""

    kind: str  # two failures of one kind fail in the same way
    line: int  # within the case's output, from 0
    words: str
    malformed: bool = False
    marks: Marks = Marks()


class Mistake(NamedTuple):
    """A known mistake, and a test of whether it would print these lines for a grid."""

    kind: str  # of the faults that it causes
    hint: str
    explains: Callable[[Grid, list[str]], bool]


class Trials(Protocol):
    SHAPES: Mapping[str, Shape]  # "random" among them
    MISTAKES: Sequence[Mistake]

    def length(self, grid: Grid, lines: list[str], start: int) -> int:
        """How many lines from lines[start] on belong to this grid's answer."""

    def fault(self, grid: Grid, case: int, lines: list[str]) -> Fault | None:
        """Judge the lines, of which there is at least one."""

    def settled(self, grid: Grid) -> Grid:
        """The grid, mended after a cut or a change so that the statement settles its answer."""

    def simpler(self, value: int) -> Iterable[int]:
        """The values to try in its place, simplest first. None is simpler than 0."""


def whole_number(text: str) -> int | None:
    """The value of a plainly written integer of a sane length."""
    digits = text.removeprefix("-")
    is_plain = digits.isascii() and digits.isdigit() and len(digits) < 30
    return int(text) if is_plain and str(int(text)) == text else None


def transposed(grid: Grid) -> Grid:
    return Grid(grid.side, b"".join(grid.cells[c :: grid.side] for c in range(grid.side)))


def spanning_tree(side: int, dice: Dice) -> Iterator[tuple[int, int]]:
    """The pairs of cells that a random depth-first walk joins: a maze of long, winding ways."""
    grid, seen, stack = Grid(side, b""), {0}, [0]
    while stack:
        around = (grid.neighbour(stack[-1], direction) for direction in range(4))
        if fresh := [near for near in around if near is not None and near not in seen]:
            near = dice.pick(fresh)
            yield stack[-1], near
            seen.add(near)
            stack.append(near)
        else:
            stack.pop()
