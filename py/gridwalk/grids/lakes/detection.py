"""Lakes: how to tell its input from another problem's."""

from gridwalk.grids.common.detection import Claim
from gridwalk.grids.lakes.rules import FORMAT
from gridwalk.grids.lakes.solver import WATER
from gridwalk.grids.reading.preview import Preview


def claim(preview: Preview) -> Claim:
    """One grid of 0s and 1s with no final 0, give or take a typo."""
    if len(preview.first_row.translate(None, FORMAT.values)) * 2 > preview.side:
        return Claim.NO  # with no need to read on
    cells = preview.cells
    typos = len(cells.translate(None, FORMAT.values))
    ends_are_land = WATER not in cells[:1] + cells[-1:]
    # One digit among four may well be meant. A letter or a longer number is a typo in any grid.
    may_be_meant = preview.side < 2 or (preview.side == 2 and max(cells, default=0) <= 9)
    has_few_typos = ends_are_land and not may_be_meant and typos <= max(1, len(cells) // 100)
    if not cells or (typos and not has_few_typos):
        return Claim.NO
    if not preview.has_final_zero and not preview.has_more_cases:
        return Claim.SURE
    surely_several = preview.has_final_zero and preview.has_more_cases
    return Claim.UNLIKELY if ends_are_land and not typos and not surely_several else Claim.NO
