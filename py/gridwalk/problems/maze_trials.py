"""Maze, on trial: the checker, the shapes of tests, and the known mistakes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import and_, or_

from gridwalk.grid import NORTH, WEST, Grid
from gridwalk.problems import maze, wrong_ways
from gridwalk.problems.trials import (
    Dice,
    Fault,
    Marks,
    Mistake,
    Shape,
    spanning_tree,
    transposed,
    whole_number,
)
from gridwalk.wording import plural, quote


def length(grid: Grid, lines: list[str], start: int) -> int:
    return 2 * grid.side + 2


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    *drawing, count = maze.answer(grid, case).splitlines()
    if lines[: len(drawing)] != drawing:
        return _drawing_fault(grid, drawing, lines)
    if len(lines) == len(drawing):
        return Fault("format", len(lines), "the output ends, expected the count of walls", True)
    given = whole_number(lines[-1])
    if given is None:
        words = f"found {quote(lines[-1])}, expected the count of walls alone"
        return Fault("format", len(drawing), words, True)
    if given == int(count):
        return None
    why = "a route breaks fewer" if given > int(count) else "no route breaks so few"
    words = f"the drawing is right, but found {plural(given, 'wall')}, expected {count}: {why}"
    return Fault("count", len(drawing), words)


def _drawing_fault(grid: Grid, drawing: list[str], lines: list[str]) -> Fault:
    sides = []
    for y, right in enumerate(drawing):
        # A missing east wall leaves a line short, since trailing blanks are dropped.
        line = lines[y].ljust(len(right)) if y < len(lines) else ""
        walls, sign = slice(1 - y % 2, None, 2), "-|"[y % 2]
        frame = slice(y % 2, None, 2)
        if len(line) != len(right) or line[frame] != right[frame] or line[walls].strip(sign + " "):
            found = f"found {quote(lines[y])}" if y < len(lines) else "the output ends"
            words = f"{found}, expected line {y + 1} of the drawing, {quote(right)}"
            return Fault("format", y, words, True)
        pairs = enumerate(zip(line[walls], right[walls], strict=True))
        sides += [
            (y // 2, x, y % 2 == 1, given != " ") for x, (given, due) in pairs if given != due
        ]
    row, column, is_west, is_extra = sides[0]
    last = grid.side - 1
    facing = ("west", "east")[column > last] if is_west else ("north", "south")[row > last]
    place = f"{facing} of {grid.name(min(row, last) * grid.side + min(column, last))}"
    words = f"the drawing {'has a wall too many' if is_extra else 'lacks the wall'} {place}"
    more = f"; {len(sides):,} walls differ in all" if sides[1:] else ""
    return Fault("drawing", 2 * row + is_west, words + more, marks=Marks(sides=sides))


def settled(grid: Grid) -> Grid:
    """The same drawing, with each wall declared by both of its cells."""
    return maze.built(grid.side, *maze.drawn(grid))


def simpler(value: int) -> Iterable[int]:
    """Without its north or its west wall. The other two belong to later cells."""
    return [value - maze.WEIGHTS[d] for d in (NORTH, WEST) if d in maze.WALLS[value]]


def _scattered(*flags: int) -> Shape:
    """Each inner wall is picked from the flags."""
    return lambda n, dice: maze.built(n, dice.picks(flags, n * n), dice.picks(flags, n * n))


def _snake(side: int, *, is_upright: bool) -> Grid:
    """One corridor that doubles back on every row, or on every column."""
    wall = b"\1" * (side - 1)
    across = b"".join(wall + b"\0" if row % 2 else b"\0" + wall for row in range(side))
    if is_upright:
        return maze.built(side, bytes(side * side), transposed(Grid(side, across)).cells)
    return maze.built(side, across, bytes(side * side))


def _lanes(side: int, dice: Dice) -> Grid:
    """Every wall, but for the last row and column: where an index of -1 leads in Python."""
    return maze.built(
        side, (b"\1" * (side - 1) + b"\0") * side, b"\1" * (side - 1) * side + bytes(side)
    )


def _winding(side: int, dice: Dice) -> Grid:
    """A maze with one way between any two cells, and then a few more walls."""
    north, west = bytearray(b"\1" * side * side), bytearray(b"\1" * side * side)
    for one, other in spanning_tree(side, dice):
        (west if abs(one - other) == 1 else north)[max(one, other)] = dice.below(8 * side) == 0
    return maze.built(side, bytes(north), bytes(west))


SHAPES: Mapping[str, Shape] = {
    "random": _scattered(0, 1),
    "closed": _scattered(1),
    "open": _scattered(0),
    "dense": _scattered(0, 1, 1, 1),
    "snake-west": lambda side, dice: _snake(side, is_upright=False),
    "snake-north": lambda side, dice: _snake(side, is_upright=True),
    "winding": _winding,
    "lanes": _lanes,
}


def _prices(grid: Grid) -> wrong_ways.Price:
    north, west = maze.drawn(grid)
    return lambda one, other: (west if abs(one - other) == 1 else north)[max(one, other)]


def _reading(hint: str, combine: Callable[[int, int], int]) -> Mistake:
    """A drawing that settles disagreements by combine(the later cell's say, the earlier's)."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        says = zip(maze.drawn(grid), maze.drawn_by_earlier(grid), strict=True)
        north, west = (bytes(map(combine, *pair)) for pair in says)
        return lines[:-1] == maze.drawing(grid.side, north, west).splitlines()

    return Mistake("drawing", hint, explains)


MISTAKES: Sequence[Mistake] = (
    _reading("you draw a wall if either cell declares it, which the sample rules out", or_),
    _reading("you let the earlier cell decide a wall, which the sample rules out", lambda _, b: b),
    _reading("you need both cells to declare a wall; the statement allows that reading too", and_),
    *wrong_ways.mistakes("count", _prices, lambda _, lines: whole_number(lines[-1])),
)
