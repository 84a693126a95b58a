"""What a problem's solver provides. The plain.py beside it must print the same."""

from typing import Protocol

from gridwalk.grids.grid import Grid


class Solver(Protocol):
    def answer(self, grid: Grid, case: int) -> str:
        """The exact output for one case, counted from 1."""
