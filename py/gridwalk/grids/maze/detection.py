"""Maze: how to tell its input from another problem's."""

import re

from gridwalk.grids.common.detection import Claim
from gridwalk.grids.grid import NORTH
from gridwalk.grids.maze.rules import FORMAT
from gridwalk.grids.maze.walls import DECLARES
from gridwalk.grids.reading.preview import Preview

_NORTHERN = bytes(range(10, 20))
_FUSED_PAIR = re.compile(rb"1\d1\d")  # the first row of a 2 x 2 maze, with its space lost


def claim(preview: Preview) -> Claim:
    """The first row carries the north wall, so most of it is above 9."""
    if len(preview.first_row.translate(None, _NORTHERN)) * 2 < len(preview.first_row):
        return Claim.SURE
    if _has_north_walls(preview.cells, least=2):  # one could be a typo in a cave
        return Claim.SURE
    # A small or damaged first grid says little, so the cases after it count too.
    if preview.side == 1:  # only a maze may be so small
        is_maze = preview.is_damaged or _has_north_walls(preview.full_rows, least=1)
    elif preview.is_damaged:  # the slip is found, so the other values are as they were meant
        is_fused = preview.side == 2 and _FUSED_PAIR.fullmatch(preview.first_line) is not None
        fits_only_maze = preview.fits(FORMAT) and max(preview.full_rows, default=0) in _NORTHERN
        is_maze = is_fused or fits_only_maze or _has_north_walls(preview.full_rows, least=1)
    else:
        has_one = 1 in preview.cells.translate(DECLARES[NORTH])
        is_maze = has_one and _has_north_walls(preview.full_rows, least=2)
    return Claim.SURE if is_maze else Claim.NO


def _has_north_walls(cells: bytes, least: int) -> bool:
    """Even without its outer wall, a maze has them in a tenth of its cells."""
    return cells.translate(DECLARES[NORTH]).count(1) >= max(least, len(cells) / 10)
