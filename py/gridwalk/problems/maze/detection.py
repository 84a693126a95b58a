"""Maze: how to tell its input from another problem's."""

from gridwalk.grid import NORTH
from gridwalk.problems.detection import Claim
from gridwalk.problems.maze.walls import DECLARES
from gridwalk.reading.glimpse import Glimpse

_NORTHERN = bytes(range(10, 20))


def claim(glimpse: Glimpse) -> Claim:
    """The first row carries the north wall, so most of it is above 9."""
    if len(glimpse.first_row.translate(None, _NORTHERN)) * 2 < len(glimpse.first_row):
        return Claim.SURE
    # A maze that omits its outer wall still has too many such values for a cave's typos.
    northern = glimpse.cells.translate(DECLARES[NORTH]).count(1)
    return Claim.SURE if northern >= max(2, len(glimpse.cells) / 10) else Claim.NO
