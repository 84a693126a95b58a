"""Cave: what an input must obey."""

from collections.abc import Iterable

from gridwalk.grids.common.rules import Finding
from gridwalk.grids.grid import Grid
from gridwalk.grids.reading.format import Format
from gridwalk.messages import _

FORMAT = Format(
    bytes(range(10)), _("expected a cost from 0 to 9"), sides=range(2, 126), several=True
)


def findings(grid: Grid) -> Iterable[Finding]:
    """Any grid of digits is a valid cave."""
    return ()
