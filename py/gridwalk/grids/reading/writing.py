"""Grids to text, in the form that the statements prescribe."""

from collections.abc import Iterable

from gridwalk.grids.grid import Grid
from gridwalk.grids.reading.format import Format

_WORDS = [str(value) for value in range(256)]
_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


def write(grids: Iterable[Grid], form: Format) -> str:
    """A whole input: single spaces, line feeds, and the final 0 if the problem has one."""
    return "".join(map(write_case, grids)) + ("0\n" if form.several else "")


def write_case(grid: Grid) -> str:
    side, cells = grid
    if cells.translate(None, bytes(range(10))):
        rows = "".join(" ".join([_WORDS[value] for value in row]) + "\n" for row in grid.rows())
        return f"{side}\n{rows}"
    block = bytearray((b"  " * (side - 1) + b" \n") * side)
    block[::2] = cells.translate(_DIGITS)
    return f"{side}\n{block.decode()}"
