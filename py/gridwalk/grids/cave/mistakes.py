"""Cave: the mistakes that people make."""

from collections.abc import Iterator

from gridwalk.grids.cave import rules, solver
from gridwalk.grids.cave.checker import Wrong, printed_total
from gridwalk.grids.common.mistakes import (
    GridsByAnswer,
    Mistake,
    Price,
    search_mistakes,
    small_infinity,
)
from gridwalk.grids.grid import Grid
from gridwalk.messages import Message, _


def suspects(grid: Grid, lines: list[str]) -> Iterator[Mistake]:
    yield _off_by(_("your total leaves out the start cell"), -1, 0)
    yield _off_by(_("your total leaves out the goal cell"), 0, -1)
    yield _off_by(_("your total leaves out both the start cell and the goal cell"), -1, -1)
    yield _off_by(_("your total counts the start cell twice"), 1, 0)
    yield _off_by(_("your total counts the goal cell twice"), 0, 1)
    yield _off_by(_("your total counts the start cell twice, and leaves out the goal cell"), 1, -1)
    yield from search_mistakes(Wrong.TOTAL, prices, _total_without_start, _with_obstacles)
    yield from small_infinity(Wrong.TOTAL, _total, solver.cheapest, _BY_ANSWER, grid, lines)
    # Some programs add the start cell's cost only when they print the total.
    yield from small_infinity(
        Wrong.TOTAL,
        _total_without_start,
        _cheapest_without_start,
        _BY_ANSWER_WITHOUT_START,
        grid,
        lines,
    )


def prices(grid: Grid) -> Price:
    return lambda before, cell: grid.cells[cell]


def _total(grid: Grid, lines: list[str]) -> int | None:
    return printed_total(lines)


def _total_without_start(grid: Grid, lines: list[str]) -> int | None:
    total = printed_total(lines)
    return None if total is None else total - grid.cells[0]


def _cheapest_without_start(grid: Grid) -> int:
    return solver.cheapest(grid) - grid.cells[0]


def _off_by(hint: Message, first: int, last: int) -> Mistake:
    """The mistake of adding the start's cost `first` extra times, and the goal's `last` times."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        ends = first * grid.cells[0] + last * grid.cells[-1]
        return printed_total(lines) == solver.cheapest(grid) + ends

    return Mistake(Wrong.TOTAL, hint, explains)


def _with_obstacles(side: int, obstacles: bytes, _unused: bytes) -> Grid:
    return Grid(side, bytes(9 * flag for flag in obstacles))


def _from_tolls(side: int, tolls: list[int]) -> Grid:
    return Grid(side, b"".join(bytes(tolls[row : row + side]) for row in range(side)))


_BY_ANSWER = GridsByAnswer(rules.FORMAT.sides, 9, lambda side: 2 * side - 1, _from_tolls)
_BY_ANSWER_WITHOUT_START = _BY_ANSWER._replace(
    count=lambda side: 2 * side - 2,
    build=lambda side, tolls: _from_tolls(side, [side % 10, *tolls]),
)
