"""Lakes: the mistakes that people make."""

from collections.abc import Callable, Iterator
from itertools import product
from math import isqrt
from typing import NamedTuple

from gridwalk.grids.common.checker import whole_number
from gridwalk.grids.common.generator import SeededRandom
from gridwalk.grids.common.mistakes import Mistake
from gridwalk.grids.grid import Grid
from gridwalk.grids.lakes import checker
from gridwalk.grids.lakes.checker import Step, Wrong
from gridwalk.grids.lakes.regions import each_lake
from gridwalk.grids.lakes.solver import WATER
from gridwalk.messages import Message, _


class _LakeSize(NamedTuple):
    height: int
    width: int
    area: int
    overhang: int  # how far it reaches west of its first cell
    is_on_border: bool

    @property
    def is_square(self) -> bool:
        return self.height == self.width and self.area == self.height**2


def suspects(grid: Grid, lines: list[str]) -> Iterator[Mistake]:
    yield from _miscounts()
    yield _path_mistake(
        Wrong.START,
        _("your rows and columns count from 0, not from 1"),
        lambda path, side: [(row + 1, column + 1) for row, column in path],
    )
    yield _path_mistake(
        Wrong.START,
        _("your path runs backwards, from the goal to the start"),
        lambda path, side: path[::-1],
    )
    yield _path_mistake(
        Wrong.START, _("your path leaves out the start cell"), lambda path, side: [(1, 1), *path]
    )
    yield _path_mistake(
        Wrong.END, _("your path leaves out the goal cell"), lambda path, side: [*path, (side, side)]
    )
    # A path that ignores the lakes can look like this by chance.
    yield _path_mistake(
        Wrong.WATER,
        _("your path is right once its rows and columns change places"),
        lambda path, side: [(column, row) for row, column in path],
    )._replace(is_number=True)


def _miscounts() -> Iterator[Mistake]:
    yield _counting(
        _("you count full rectangles too: is the height compared with the width?"),
        lambda lake: lake.area == lake.height * lake.width,
    )
    yield _counting(
        _("you count every lake with a square bounding box, full of water or not"),
        lambda lake: lake.height == lake.width,
    )
    yield _counting(
        _("you count every lake whose area is a square number"),
        lambda lake: isqrt(lake.area) ** 2 == lake.area,
    )
    yield _counting(
        _("you count every lake whose area is its height squared, whatever its width"),
        lambda lake: lake.area == lake.height**2,
    )
    yield _counting(
        _("you count every lake whose area is its width squared, whatever its height"),
        lambda lake: lake.area == lake.width**2,
    )
    yield _counting(
        _("you measure a lake's width from its first cell, but a lower row may reach further west"),
        lambda lake: lake.width - lake.overhang == lake.height and lake.area == lake.height**2,
    )
    yield _counting(_("you count every lake, square or not"), lambda lake: True)
    yield _counting(
        _("you leave out lakes of one cell, which are squares too"),
        lambda lake: lake.is_square and lake.area > 1,
    )
    yield _counting(
        _("you leave out the squares that touch the border"),
        lambda lake: lake.is_square and not lake.is_on_border,
    )


def _counting(hint: Message, counts: Callable[[_LakeSize], bool]) -> Mistake:
    """The mistake of taking a lake for a square whenever counts(lake) is true."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        return whole_number(lines[0].strip()) == sum(map(counts, _measured(grid)))

    return Mistake(Wrong.COUNT, hint, explains, probes=_random_lakes)


def _random_lakes() -> Iterator[Grid]:
    """Grids of 100 lakes of random shapes, most with the area of a square."""
    rng, plot = SeededRandom("collections"), Grid(5, b"")
    side = 10 * (plot.side + 1) + 1
    for _each in range(6):
        cells = bytearray(side * side)
        for top, left in product(range(1, side, plot.side + 1), repeat=2):
            lake, area = [rng.below(plot.side**2)], rng.pick([1, 2, 3, 4, 4, 4, 6, 8, 9, 9, 9, 16])
            while len(lake) < area:
                near = plot.neighbour(rng.pick(lake), rng.below(4))
                if near is not None and near not in lake:
                    lake.append(near)
            for row, column in (divmod(cell, plot.side) for cell in lake):
                cells[(top + row) * side + left + column] = WATER
        yield Grid(side, bytes(cells))


def _measured(grid: Grid) -> Iterator[_LakeSize]:
    for lake in each_lake(grid):
        overhang = lake.runs[0][0] % grid.side - lake.box[1]
        yield _LakeSize(*lake.size, overhang, 0 in lake.box or grid.side - 1 in lake.box)


def _path_mistake(
    kind: Wrong, hint: Message, undo: Callable[[list[Step], int], list[Step]]
) -> Mistake:
    """A path that is right once undo(path, side) has undone the mistake."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        path = [step for line in lines[1:] if (step := checker.step_of(line))]
        if len(path) != len(lines) - 1:
            return False
        corrected = [f"{row} {column}" for row, column in undo(path, grid.side)] if path else []
        return checker.fault(grid, 1, [lines[0], *corrected]) is None

    return Mistake(kind, hint, explains, is_number=False)
