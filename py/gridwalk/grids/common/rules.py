"""What a problem's rules provide: the format of its input, and the constraints on a grid."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, Protocol

from gridwalk.grids.grid import Grid
from gridwalk.grids.reading.format import Format
from gridwalk.messages import Message


class Severity(Enum):
    NOTE = 0  # worth knowing
    BREACH = 1  # it can be solved, but breaks a constraint of the statement
    ERROR = 2  # no answer can be given


class Finding(NamedTuple):
    """One kind of remark about a grid. Each example is (cell, message); they may be lazy."""

    kind: Enum  # the problem's own; findings of one kind are counted together
    severity: Severity
    total: int
    examples: Iterable[tuple[int, Message]]


class Rules(Protocol):
    FORMAT: Format

    def findings(self, grid: Grid) -> Iterable[Finding]: ...
