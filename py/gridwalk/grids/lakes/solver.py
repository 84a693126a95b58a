"""Lakes: count the square lakes and, if there are no others, walk round them.

lake    water joined by sides or corners
square  a lake that fills a square
mask    one row as an integer, with a bit for each cell, read like a binary number: 0 1 1 0 is 6

plain.py visits every cell. Here one operation on a mask does the work of a loop over a row:

    a & b   the cells in both        a >> 1   every cell moved one step east
    a | b   the cells in either      a << 1   every cell moved one step west
    a ^ b   the cells in just one    ~a       the cells not in a

    (1 << k) - 1     the k cells at the east end
    a.bit_length()   how many cells there are from the westmost of a to the east end

O(side^2) time and memory.
"""

from functools import lru_cache
from typing import NamedTuple

from gridwalk.grids.grid import Grid

# Exported validators may run on Python 3.9, which has no int.bit_count.
_bit_count = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))

LAND, WATER = 0, 1

_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def answer(grid: Grid, case: int) -> str:
    found = survey(grid)
    if not found.all_square:
        return f"{found.squares}\n"
    names = [str(index + 1) for index in range(grid.side)]  # of the rows, and of the columns
    path = [f"{names[row]} {names[column]}\n" for row, column in dry_path(grid)]
    return f"{found.squares}\n" + "".join(path)


class Survey(NamedTuple):
    water: list[int]  # the mask of each row
    corners: list[int]  # the top-left cell of each square
    all_square: bool
    most_lakes: int  # an upper bound, exact if all are square

    @property
    def squares(self) -> int:
        return len(self.corners)


@lru_cache(maxsize=1)  # the rules and the answer both ask
def survey(grid: Grid) -> Survey:
    """Find the squares, without ever tracing a lake.

    A lake's first cell in reading order has no water among the four neighbours that come before
    it. So only such cells, the candidates, can be the top-left corner of a square:

        . . .
        . #

    The other lakes need not be found: there are none if the squares hold all of the water.
    """
    side = grid.side
    water = [int(row, 2) for row in Grid(side, grid.cells.translate(_AS_DIGITS)).rows()]
    rows = [0, *water, 0]  # with land above and below, so that the first row is rows[1]
    corners, area, most_lakes = [], 0, 0
    # A row that equals the one above neither starts nor changes a lake, so it is skipped.
    changes = [at for at in range(1, side + 2) if rows[at] != rows[at - 1]]
    for top, next_change in zip(changes, changes[1:]):
        row, above = rows[top], rows[top - 1]
        candidates = row & ~(row >> 1 | above >> 1 | above | above << 1)
        most_lakes += _bit_count(candidates)
        while candidates:
            west = candidates.bit_length()
            candidates ^= 1 << (west - 1)  # take out the westmost
            if size := _square_size(rows, top, west, next_change):
                corners.append(top * side - west)
                area += size * size
    return Survey(water, corners, area == sum(map(_bit_count, water)), most_lakes)


def _square_size(rows: list[int], top: int, west: int, next_change: int) -> int:
    """The side of the square whose corner is in rows[top], `west` cells from the east end, or 0.

    The water east of the corner fixes the side, and with it the body: the columns of the square.
    It is a whole lake exactly when a window one cell wider all round shows this:

        . . . . .   the row above: no water
        . # # # .
        . # # # .   `size` rows: the body, and nothing else
        . # # # .
        . . . . .   the row below: no water

    The rows before `next_change` are copies of the top one, so they are known to fit.
    """
    onward = (1 << west) - 1  # the corner, and every cell east of it
    east = ((rows[top] & onward) ^ onward).bit_length()  # from the first land among them
    size, body = west - east, onward >> east << east
    window = body << 1 | body | body >> 1
    if top + size >= len(rows) or (rows[top - 1] | rows[top + size]) & window:
        return 0
    for row in rows[next_change : top + size]:
        if row & window != body:
            return 0
    return size


def dry_path(grid: Grid) -> list[tuple[int, int]]:
    """The (row, column) of each cell on the shortest path that goes east whenever it can.

    Requires that every lake is a square and both end cells are land. Then moves east and south
    are enough: keep to the diagonal, and on meeting a square follow its shore, which is all land,
    back to the diagonal. No path is shorter than one that never turns back, so no search is
    needed. It is enough to know which cells lead on to the goal by those two moves.
    """
    side = grid.side
    onward = []  # for each row from the last, the mask of those cells
    whole_row = (1 << side) - 1
    below = 1  # as if the goal led on to a cell below it
    for water in reversed(survey(grid).water):
        land = whole_row ^ water
        below = _spread_west(below & land, land)
        onward.append(below)
    path, column = [], 0
    for row, leads_on in enumerate(reversed(onward)):
        path.append((row, column))  # if the goal cannot be reached going east, it can going south
        while column < side - 1 and (leads_on >> (side - 2 - column)) & 1:
            column += 1
            path.append((row, column))
    return path


def _spread_west(seeds: int, land: int) -> int:
    """The seeds, which are land, and all the land from which a walk east meets one.

    Addition does it, as in 0999 + 1 = 1000: the carry runs west through a stretch of 1s, changing
    each, and dies on the first 0.

        land           0 1 1 1 1 0 1 1
        seeds          0 0 0 1 0 0 0 0
        land + seeds   1 0 0 0 1 0 1 1
        changed        1 1 1 1 0 0 0 0
        and land       0 1 1 1 0 0 0 0

    A seed that a carry runs into stays 1, and so seems unchanged; hence the seeds are put back.
    """
    changed = (land + seeds) ^ land
    return (changed | seeds) & land
