"""Maze: the fewest walls to break on the way across. walls.py says which walls exist.

layer  layer k holds the cells that can be reached by breaking k walls, and no fewer
board  a framed grid (see Grid.framed) that holds None for each cell not yet reached

The search flood-fills a layer without breaking walls. Every unreached neighbour of the layer is
then behind a wall, so it needs one more break, and starts the next layer. This is the 0-1 BFS of
plain.py, with the two ends of its deque kept as separate lists. A cell is then first reached with
its best count, so no counts need to be stored or compared. O(side^2) time and memory.
"""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.grids.grid import Grid, framed_goal
from gridwalk.grids.maze.walls import drawn

REACHED = 4  # marks a reached cell, plus the direction it was reached from

_AS_DASH, _AS_BAR = bytes.maketrans(b"\0\1", b" -"), bytes.maketrans(b"\0\1", b" |")


def answer(grid: Grid, case: int) -> str:
    north, west = drawn(grid)
    return f"{drawing(grid.side, north, west)}{fewest_breaks(grid.side, north, west)}\n"


def drawing(side: int, north: bytes, west: bytes) -> str:
    """The map: 2 * side + 1 lines of as many characters.

    Only every second character of a line can be a wall, so one slice sets all of a row's.
    """
    tops, lefts = Grid(side, north.translate(_AS_DASH)), Grid(side, west.translate(_AS_BAR))
    closed = b"+-" * side + b"+\n"
    above, beside = bytearray(closed), bytearray(b"| " * side + b"|\n")
    text = bytearray()
    for dashes, bars in zip(tops.rows(), lefts.rows()):
        above[1 : 2 * side : 2] = dashes
        beside[0 : 2 * side : 2] = bars
        text += above + beside
    return (text + closed).decode()


def fewest_breaks(side: int, north: bytes, west: bytes) -> int:
    """The number of the layer that holds the last cell."""
    board = empty_board(side)
    goal = framed_goal(side)
    for breaks, _ in enumerate(layers(board, side, north, west)):
        if board[goal]:
            return breaks
    raise AssertionError("every cell can be reached")


def empty_board(side: int) -> list[int | None]:
    """A framed grid in which only the frame counts as reached."""
    width = side + 1
    board: list[int | None] = [*[None] * side, REACHED] * (side + 2)
    board[:width] = board[-width:] = [REACHED] * width
    return board


def layers(board: list[int | None], side: int, north: bytes, west: bytes) -> Iterator[list[int]]:
    """Yield the layers in turn, as indexes into the board, which is marked as REACHED describes."""
    width = side + 1
    above, left = Grid(side, north).framed(1), Grid(side, west).framed(1)
    from_north, from_east, from_south, from_west = range(REACHED, REACHED + 4)
    board[width] = REACHED
    layer = [width]
    while layer:
        # The four moves are written out, since a loop over them would cost more than they do.
        # These lists hold the neighbours that are behind a wall, one list for each direction.
        to_east, to_south, to_west, to_north = [], [], [], []
        for cell in layer:  # grows as we go
            if board[near := cell + 1] is None:
                if left[near]:
                    to_east.append(near)
                else:
                    board[near] = from_west
                    layer.append(near)
            if board[near := cell + width] is None:
                if above[near]:
                    to_south.append(near)
                else:
                    board[near] = from_north
                    layer.append(near)
            if board[near := cell - 1] is None:
                if left[cell]:
                    to_west.append(near)
                else:
                    board[near] = from_east
                    layer.append(near)
            if board[near := cell - width] is None:
                if above[cell]:
                    to_north.append(near)
                else:
                    board[near] = from_south
                    layer.append(near)
        yield layer
        layer = []
        for behind_walls, mark in (
            (to_east, from_west),
            (to_south, from_north),
            (to_west, from_east),
            (to_north, from_south),
        ):
            for near in behind_walls:
                if board[near] is None:  # or the flood found a way round that wall after all
                    board[near] = mark
                    layer.append(near)
