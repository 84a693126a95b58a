from gridwalk.grids.reading.format import Format
from gridwalk.messages import _

FORMAT = Format(
    bytes(range(20, 30)), _("expected a height from 20 to 29"), sides=range(3, 7), several=True
)


def findings(grid):
    return ()
