"""What a problem's mistakes module provides, and the wrong searches that problems share.

A hint is given when a program prints just what a known mistake would; see docs/judge.md.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import partial
from heapq import heappop, heappush
from itertools import pairwise, permutations
from typing import NamedTuple, Protocol

from gridwalk.grids.common.generator import SeededRandom
from gridwalk.grids.grid import EAST, NORTH, SOUTH, WEST, Grid
from gridwalk.messages import Message, _


class Mistake(NamedTuple):
    """A known mistake, and a test of whether it would print these lines for a grid."""

    kind: Enum  # of the faults that it causes
    hint: Message
    explains: Callable[[Grid, list[str]], bool]
    route: Callable[[Grid], Sequence[int]] | None = None  # the path that it would take
    probes: Callable[[], Iterable[Grid]] = tuple  # extra grids that show this mistake
    is_number: bool = True  # True if one case can match by chance, as a single number can


class Mistakes(Protocol):
    def suspects(self, grid: Grid, lines: list[str]) -> Iterable[Mistake]:
        """The mistakes that may be behind this wrong answer. A hint may quote a value from it."""


Price = Callable[[int, int], int]  # the cost of moving from a cell to its neighbour
Search = Callable[[Grid, Price], list[int]]  # gives a route

_PROBE_SIDE = 14
_LEAST_INFINITY = 9  # a smaller constant is more likely a search that does not run


def search_mistakes(
    kind: Enum,
    prices: Callable[[Grid], Price],
    printed_cost: Callable[[Grid, list[str]], int | None],
    with_obstacles: Callable[[int, bytes, bytes], Grid],
) -> Iterator[Mistake]:
    """The usual wrong searches for a cheapest path, which cause faults of this kind.

    `printed_cost` reads the cost of the moves from an output, without that of the first cell.
    `with_obstacles` makes a grid from a side and two arrays of flags, where a 1 is an obstacle: a
    wall, or an expensive cell.
    """

    def probes() -> Iterator[Grid]:
        """Grids of scattered obstacles, where an illegal move, such as a diagonal, saves cost."""
        rng = SeededRandom("rough")
        for obstacles in (4, 5, 6, 7) * 30:
            flags = [1] * obstacles + [0] * (10 - obstacles)
            yield with_obstacles(
                _PROBE_SIDE, *(rng.picks(flags, _PROBE_SIDE**2) for _each in range(2))
            )

    def searching(hint: Message, search: Search) -> Mistake:
        def explains(grid: Grid, lines: list[str]) -> bool:
            price = prices(grid)
            return printed_cost(grid, lines) == total_of(search(grid, price), price)

        return Mistake(kind, hint, explains, lambda grid: search(grid, prices(grid)), probes)

    for hint, moves in (
        (_("your answer is the best path that moves only east and south"), (EAST, SOUTH)),
        (_("your answer is the best path that never moves west"), (NORTH, EAST, SOUTH)),
        (_("your answer is the best path that never moves north"), (EAST, SOUTH, WEST)),
    ):
        yield searching(hint, partial(best_route, directions=moves))
    hint = _(
        "your answer is what a plain queue gives if it closes each cell on first reaching it; "
        "a cheaper way to that cell may come later"
    )
    # Only the order of these two decides which way first reaches a cell.
    for order in permutations((EAST, SOUTH)):
        yield searching(hint, partial(_first_reach, directions=order))


def total_of(route: list[int], price: Price) -> int:
    return sum(price(*move) for move in pairwise(route))


def best_route(grid: Grid, price: Price, directions: tuple[int, ...]) -> list[int]:
    """Dijkstra with only some of the moves, which must include east and south."""
    heap, before = [(0, 0, 0)], dict[int, int]()
    while len(grid.cells) - 1 not in before:
        total, cell, last = heappop(heap)
        if cell not in before:
            before[cell] = last
            for direction in directions:
                if (near := grid.neighbour(cell, direction)) is not None and near not in before:
                    heappush(heap, (total + price(cell, near), near, cell))
    return _traced(grid, before)


def _first_reach(grid: Grid, price: Price, directions: tuple[int, ...]) -> list[int]:
    """Breadth-first search, which ignores the costs."""
    before, queue = {0: 0}, [0]
    for cell in queue:
        for direction in directions:
            if (near := grid.neighbour(cell, direction)) is not None and near not in before:
                before[near] = cell
                queue.append(near)
    return _traced(grid, before)


def _traced(grid: Grid, before: dict[int, int]) -> list[int]:
    route = [len(grid.cells) - 1]
    while route[-1]:
        route.append(before[route[-1]])
    return route[::-1]


class GridsByAnswer(NamedTuple):
    """Builds grids that have a chosen answer.

    All cells of one anti-diagonal get the same cost, its "toll". Every path crosses each
    anti-diagonal, so the answer is the sum of the tolls.
    """

    sides: range
    most_toll: int
    count: Callable[[int], int]  # how many tolls a grid of this side has
    build: Callable[[int, list[int]], Grid]  # given the side and the tolls

    def around(self, answer: int) -> Iterator[Grid]:
        """Grids with answers just below this one, just above and far above, small and large.

        The large grids distinguish a limit on the answer from a limit on the side.
        """
        rng, most = SeededRandom("tolls"), self.most_toll * self.count(self.sides[-1])
        near = [answer + step for step in (-1, 0, 1, 1, 2, 3, 5)]
        for total in filter(range(most + 1).__contains__, near):
            side = next(side for side in self.sides if self.most_toll * self.count(side) >= total)
            yield self._grid(min(side + rng.below(3), self.sides[-1]), total, rng)
        for total in (answer - 1, (answer + most + 1) // 2, most):
            yield self._grid(self.sides[-1], total, rng)

    def _grid(self, side: int, total: int, rng: SeededRandom) -> Grid:
        share, extra = divmod(total, count := self.count(side))
        return self.build(side, rng.shuffled([share + 1] * extra + [share] * (count - extra)))


def small_infinity(
    kind: Enum,
    printed: Callable[[Grid, list[str]], int | None],
    right: Callable[[Grid], int],
    by_answer: GridsByAnswer,
    grid: Grid,
    lines: list[str],
) -> Iterator[Mistake]:
    """The mistakes of using the printed number as infinity, so that no answer can exceed it.

    One grid cannot tell a fixed infinity from one that grows with n, so each formula that gives
    this number for this n is a mistake of its own. Grids of other sides then leave at most one.
    """
    cap = printed(grid, lines)
    if cap is None or not 0 < cap < right(grid):
        return

    def capped(hint: Message, infinity: Callable[[int], int]) -> Mistake:
        return Mistake(
            kind,
            hint,
            lambda grid, lines: printed(grid, lines) == min(right(grid), infinity(grid.side)),
            probes=lambda: by_answer.around(cap),
        )

    if cap >= _LEAST_INFINITY:
        hint = _("your search never gives more than {cap}: is your infinity too small?", cap=cap)
        yield capped(hint, lambda _side: cap)
    for power in (1, 2):
        for factor in range(1, cap // grid.side**power + 2):
            formula = _Formula(factor, power, cap - factor * grid.side**power)
            hint = _(
                "your search never gives more than {cap}: is your infinity too small?",
                cap=str(formula),
            )
            yield capped(hint, formula.at)


class _Formula(NamedTuple):
    """factor * n**power + constant"""

    factor: int
    power: int
    constant: int

    def at(self, n: int) -> int:
        return self.factor * int(n**self.power) + self.constant

    def __str__(self) -> str:
        factors = [str(self.factor)] * (self.factor > 1) + ["n"] * self.power
        constant = f" {'+' if self.constant > 0 else '-'} {abs(self.constant)}"
        return "*".join(factors) + (constant if self.constant else "")
