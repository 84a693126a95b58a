from enum import Enum, auto

from gridwalk.grids.common.checker import Fault, malformed, whole_number
from gridwalk.messages import _, quote

from .solver import summit

LINE = r"\d+"
OPENING = r"(?!)"  # a bare number could be anyone's


class Wrong(Enum):
    HEIGHT = auto()


def length(grid, following):
    return 1


def fault(grid, case, lines):
    given, right = whole_number(lines[0]), summit(grid)
    if given is None:
        return malformed(0, _("found {found}, expected a height", found=quote(lines[0])))
    if given == right:
        return None
    return Fault(Wrong.HEIGHT, 0, _("found {found}, expected {right}", found=given, right=right))
