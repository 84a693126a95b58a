from gridwalk.grids.common.statement import MOVES, Part, Statement, section
from gridwalk.messages import _

_TASK = _("Cross the hills so that the highest cell on your path is as low as it can be.")

STATEMENT = Statement(
    name=_("summit"),
    title=_("Summit: lowest crossing"),
    known_as="summit",
    task=_TASK,
    sections=(
        section(Part.TASK, _TASK, MOVES),
        section(Part.INPUT, _("Each case is n, then n rows of n heights. n = 0 ends the input.")),
        section(Part.OUTPUT, _("For each case, print that height on a line.")),
        section(Part.LIMITS, _("n is from 3 to 6, and each height is from 20 to 29.")),
    ),
    credit=_("Made up for Gridwalk's tests."),
)
