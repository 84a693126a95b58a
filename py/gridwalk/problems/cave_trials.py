"""Cave, on trial: the checker, the shapes of tests, and the known mistakes."""

from collections.abc import Iterable, Mapping, Sequence

from gridwalk.grid import Grid
from gridwalk.problems import cave, wrong_ways
from gridwalk.problems.trials import (
    Dice,
    Fault,
    Mistake,
    Shape,
    spanning_tree,
    transposed,
    whole_number,
)
from gridwalk.wording import quote


def length(grid: Grid, lines: list[str], start: int) -> int:
    return 1


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    right = cave.answer(grid, case).rstrip()
    label, total = right.rsplit(" ", 1)
    given = _total(lines)
    if given is None or lines[0] != f"{label} {given}":
        return Fault("format", 0, f"found {quote(lines[0])}, expected {quote(right)}", True)
    if given == int(total):
        return None
    why = "a cheaper path exists" if given > int(total) else "no path is that cheap"
    return Fault("total", 0, f"found a total of {given}, expected {total}: {why}")


def settled(grid: Grid) -> Grid:
    return grid


def simpler(value: int) -> Iterable[int]:
    return range(value)


def _snake(side: int, dice: Dice) -> Grid:
    """Free rows between dear ones that open at alternate ends, so the best path turns west."""
    free, dear = bytes(side), b"\x09" * (side - 1)
    rows = (free, dear + b"\0", free, b"\0" + dear)
    return Grid(side, b"".join(rows[row % 4] for row in range(side)))


def _winding(side: int, dice: Dice) -> Grid:
    """A maze of cheap corridors in dear rock."""
    cells, rooms = bytearray(dice.picks((8, 9), side * side)), (side + 1) // 2
    for pair in spanning_tree(rooms, dice):
        one, other = (2 * (room // rooms * side + room % rooms) for room in pair)
        cells[one], cells[(one + other) // 2], cells[other] = dice.picks((0, 0, 0, 1), 3)
    return Grid(side, bytes(cells))


def _drawn_from(*costs: int) -> Shape:
    return lambda side, dice: Grid(side, dice.picks(costs, side * side))


SHAPES: Mapping[str, Shape] = {
    "random": _drawn_from(*range(10)),
    "nines": _drawn_from(9),
    "zeros": _drawn_from(0),
    "contrast": _drawn_from(0, 0, 1, 9, 9),
    "snake-west": _snake,
    "snake-north": lambda side, dice: transposed(_snake(side, dice)),
    "winding": _winding,
}


def _total(lines: list[str]) -> int | None:
    return whole_number(lines[0].rpartition(" ")[2])


def _paid(grid: Grid, lines: list[str]) -> int | None:
    total = _total(lines)
    return None if total is None else total - grid.cells[0]


def _off_by(hint: str, first: int, last: int) -> Mistake:
    """The right total, with the first and last cells' costs added these many times."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        return _total(lines) == cave.cheapest(grid) + first * grid.cells[0] + last * grid.cells[-1]

    return Mistake("total", hint, explains)


def _is_capped(grid: Grid, lines: list[str]) -> bool:
    total, right = _total(lines) or 0, cave.cheapest(grid)
    is_round = total >= 99 and (total % 100 in (0, 99) or total & (total + 1) == 0)
    return total == right or (is_round and total < right)


MISTAKES: Sequence[Mistake] = (
    _off_by("your total leaves out the start cell", -1, 0),
    _off_by("your total leaves out the goal cell", 0, -1),
    _off_by("your total counts the start cell twice", 1, 0),
    *wrong_ways.mistakes("total", lambda grid: lambda _, cell: grid.cells[cell], _paid),
    Mistake("total", "your total stops at a round number: is your infinity too small?", _is_capped),
)
