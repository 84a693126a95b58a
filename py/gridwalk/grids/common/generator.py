"""What a problem's generator provides: the shapes of its tests, and the ways to shrink one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from gridwalk.grids.grid import Grid
from gridwalk.messages import Message

_T = TypeVar("_T")


class SeededRandom:
    """Random choices that are the same in every version of Python.

    Python promises that only for random(), so everything here is built on it.
    """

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


class Shape(NamedTuple):
    """A kind of test grid. `make` must return a valid grid of that kind."""

    make: Callable[[int, SeededRandom], Grid]  # given the side
    least: int = 1  # the smallest side at which this kind exists


def transposed(grid: Grid) -> Grid:
    return Grid(grid.side, b"".join(grid.cells[c :: grid.side] for c in range(grid.side)))


def spanning_tree(side: int, rng: SeededRandom) -> Iterator[tuple[int, int]]:
    """The edges of a random depth-first spanning tree: a maze of long, winding corridors."""
    grid, seen, stack = Grid(side, b""), {0}, [0]
    while stack:
        around = (grid.neighbour(stack[-1], direction) for direction in range(4))
        if fresh := [near for near in around if near is not None and near not in seen]:
            near = rng.pick(fresh)
            yield stack[-1], near
            seen.add(near)
            stack.append(near)
        else:
            stack.pop()


class Generator(Protocol):
    SHAPES: Mapping[str, Shape]  # among them "random", which fits every side
    TITLES: Mapping[str, Message]  # of the other shapes, for the page

    def make_consistent(self, grid: Grid) -> Grid:
        """Make a grid consistent again after shrinking has cut or changed it."""

    def simpler(self, value: int) -> Iterable[int]:
        """The values that shrinking may try in place of this one, simplest first."""
