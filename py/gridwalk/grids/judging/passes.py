"""The passes that shrink a failing input of grids. Every candidate is a valid input.

When none of them finds anything, no case can be dropped, no row and column can be cut, and no
value can be made simpler.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from gridwalk.grids import GridProblem
from gridwalk.grids.common.rules import Severity
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.inputs import grids_of
from gridwalk.grids.judging.suite import fitting, shaped
from gridwalk.grids.reading.writing import write
from gridwalk.inputs.shrinking import Pass, Shrinker, halvings
from gridwalk.programs.steps import Steps

# Try each of the five smallest sides: there, failing at one side says nothing about the next.
_TINY_SIDES = 5


class GridPasses:
    def __init__(self, problem: GridProblem, shrinker: Shrinker) -> None:
        self._problem, self._shrinker = problem, shrinker
        self._sides = problem.rules.FORMAT.sides
        self._least = self._sides[0]
        self._blank = bytes([min(problem.rules.FORMAT.values)])

    def all(self) -> Sequence[Pass]:
        for_one_case = self._crop, self._reshape, self._clear, self._cut, self._lower
        return [
            self._simplest,
            self._drop_cases,
            *(partial(self._each_case, shrink) for shrink in for_one_case),
        ]

    @property
    def _best(self) -> list[Grid]:
        return grids_of(self._problem, self._shrinker.text)

    def _simplest(self) -> Steps[None]:
        """A solution that always fails is done with in one run, which matters if it is slow."""
        simplest = self._made_valid(Grid(self._least, self._blank * self._least**2))
        simplest = simplest or shaped(self._problem, "random", self._least)
        yield from self._attempt([simplest])
        yield from self._attempt([simplest] * len(self._best))  # if only their number matters

    def _drop_cases(self) -> Steps[None]:
        for size in halvings(len(self._best) // 2):
            for end in range(len(self._best), 0, -size):
                if rest := self._best[: max(0, end - size)] + self._best[end:]:
                    yield from self._attempt(rest)

    def _each_case(self, shrink: Callable[[int], Steps[None]]) -> Steps[None]:
        for case in range(len(self._best)):
            yield from shrink(case)

    def _crop(self, case: int) -> Steps[None]:
        """Cut many rows and columns at once, from the far end or from the middle."""
        for share in (1, 2):
            for size in halvings(self._best[case].side // 2):
                grid = self._best[case]
                while grid.side - size >= self._least:
                    start = (grid.side - size) // share
                    if not (yield from self._change(case, _without(grid, start, start, size))):
                        break
                    grid = self._best[case]

    def _reshape(self, case: int) -> Steps[None]:
        """Try fresh, smaller grids: no cut leads from a random grid to one of all nines."""
        problem, tiny = self._problem, self._sides[:_TINY_SIDES]
        for side, seed in product(tiny, range(2)):
            for shape in fitting(problem, side):
                if side < self._best[case].side:
                    yield from self._change(case, shaped(problem, shape, side, seed))
        for shape in problem.generator.SHAPES:  # bisect the other sides, from just below this one
            sides = [
                side
                for side in self._sides[_TINY_SIDES:]
                if side < self._best[case].side and shape in fitting(problem, side)
            ]
            at = len(sides) - 1
            while sides:
                still_fails = yield from self._change(case, shaped(problem, shape, sides[at]))
                sides = sides[:at] if still_fails else sides[at + 1 :]
                at = len(sides) // 2

    def _clear(self, case: int) -> Steps[None]:
        """Set whole square blocks to the least value."""
        side = self._best[case].side
        for size in halvings(side):
            for top, left in product(range(0, side, size), repeat=2):
                cells, width = bytearray(self._best[case].cells), min(size, side - left)
                for row in range(top, min(top + size, side)):
                    cells[row * side + left : row * side + left + width] = self._blank * width
                if cells != self._best[case].cells:
                    yield from self._change(case, Grid(side, bytes(cells)))

    def _cut(self, case: int) -> Steps[None]:
        """Cut any one row with any one column."""
        grid = self._best[case]
        columns = [grid.cells[column :: grid.side] for column in range(grid.side)]
        for row, column in product(_distinct(grid.rows()), _distinct(columns)):
            if grid.side > self._least and (
                yield from self._change(case, _without(grid, row, column, 1))
            ):
                return

    def _lower(self, case: int) -> Steps[None]:
        """Make any one value simpler."""
        for cell in range(len(self._best[case].cells)):
            side, cells = self._best[case]
            for value in self._problem.generator.simpler(cells[cell]):
                grid = Grid(side, cells[:cell] + bytes([value]) + cells[cell + 1 :])
                if (yield from self._change(case, grid)):
                    break

    def _change(self, case: int, grid: Grid) -> Steps[bool]:
        valid = self._made_valid(grid)
        if valid is None:
            return False
        return (yield from self._attempt([*self._best[:case], valid, *self._best[case + 1 :]]))

    def _made_valid(self, grid: Grid) -> Grid | None:
        if grid.side not in self._sides:
            return None
        grid = self._problem.generator.make_consistent(grid)
        findings = self._problem.rules.findings(grid)
        return grid if all(finding.severity is Severity.NOTE for finding in findings) else None

    def _attempt(self, grids: list[Grid]) -> Steps[bool]:
        return self._shrinker.attempt(write(grids, self._problem.rules.FORMAT))


def _distinct(lines: list[bytes]) -> list[int]:
    """The first index of each run of equal lines: cutting any other gives the same grid."""
    return [at for at, line in enumerate(lines) if at == 0 or line != lines[at - 1]]


def _without(grid: Grid, top: int, left: int, size: int) -> Grid:
    rows = grid.rows()
    del rows[top : top + size]
    return Grid(grid.side - size, b"".join(row[:left] + row[left + size :] for row in rows))
