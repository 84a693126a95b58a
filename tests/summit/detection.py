from gridwalk.grids.common.detection import Claim


def claim(preview):
    heights = sum(20 <= value <= 29 for value in preview.cells)
    return Claim.SURE if 2 * heights > len(preview.cells) else Claim.NO
