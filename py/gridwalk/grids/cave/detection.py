"""Cave: how to tell its input from another problem's."""

from gridwalk.grids.common.detection import Claim
from gridwalk.grids.reading.preview import Preview


def claim(preview: Preview) -> Claim:
    """Nothing is specific to a cave: any grid could be one, perhaps with typos."""
    return Claim.MAYBE
