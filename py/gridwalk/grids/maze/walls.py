"""Maze: from the numbers in the cells to walls, and back.

value     a cell's number: the sum of the WEIGHTS of the walls it declares
declared  a wall that a cell's value includes
drawn     a wall that exists. Neighbours may disagree, and then the later cell decides: an inner
          wall is drawn when the cell below declares north, or the cell to the right declares
          west. The outer wall is always drawn.
flags     bytes with a 0 or a 1 for each cell
"""

from gridwalk.grids.grid import EAST, NORTH, SOUTH, WEST, Grid

WEIGHTS = (10, 5, 3, 1)  # north, east, south, west
WALLS = {  # value -> the directions it declares
    sum(WEIGHTS[d] for d in range(4) if bits >> d & 1): [d for d in range(4) if bits >> d & 1]
    for bits in range(16)
}
# For each direction, the flag of every value: bytes.translate then decodes a whole grid at once.
DECLARES = [bytes(d in WALLS.get(value, ()) for value in range(256)) for d in range(4)]


def declared(grid: Grid, direction: int) -> bytes:
    """Flags for the cells that declare a wall on that side."""
    return grid.cells.translate(DECLARES[direction])


def drawn(grid: Grid) -> tuple[bytes, bytes]:
    """Flags for the cells with a wall to their north, and for those with one to their west."""
    side = grid.side
    west = bytearray(declared(grid, WEST))
    west[::side] = b"\1" * side
    return b"\1" * side + declared(grid, NORTH)[side:], bytes(west)


def drawn_by_earlier(grid: Grid) -> tuple[bytes, bytes]:
    """The flags that `drawn` would give if the earlier cell of each pair decided."""
    side = grid.side
    west = bytearray(b"\1" + declared(grid, EAST)[:-1])
    west[::side] = b"\1" * side
    return b"\1" * side + declared(grid, SOUTH)[:-side], bytes(west)


def built(side: int, north: bytes, west: bytes) -> Grid:
    """The maze with these inner walls and its outer wall, each declared by both of its cells."""
    edge, left = b"\1" * side, bytearray(west)
    left[::side] = edge
    flags = (edge + north[side:], left[1:] + b"\1", north[side:] + edge, left)
    # No sum passes 19, so no byte carries into the next: whole grids can be added as integers.
    total = sum(w * int.from_bytes(f, "big") for w, f in zip(WEIGHTS, flags))
    return Grid(side, total.to_bytes(side * side, "big"))
