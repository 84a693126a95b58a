"""The problems. Each is a folder of modules, which are loaded when first needed.

plain      a whole contest program, to learn from: start here
statement  the problem in our own words, with sample.in and sample.out beside it
rules      what an input must obey
detection  whether an input looks like this problem's
solver     the answer, fast
picture    why the answer is right, for the map
checker    the first fault in someone's output
generator  the shapes of its tests
mistakes   the hints
wrong      wrong solutions for a problem package; optional, as is plain.cpp

For each but the first, the module of the same name in this folder says what it must provide.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib import import_module
from itertools import count
from typing import TYPE_CHECKING, Any, cast

from gridwalk.grids.grid import Grid

if TYPE_CHECKING:
    from gridwalk.grids.common.checker import Checker
    from gridwalk.grids.common.detection import Detection
    from gridwalk.grids.common.generator import Generator
    from gridwalk.grids.common.mistakes import Mistakes
    from gridwalk.grids.common.picture import Pictures
    from gridwalk.grids.common.rules import Rules
    from gridwalk.grids.common.solver import Solver
    from gridwalk.grids.common.statement import Statement
    from gridwalk.messages import Message


class GridProblem:
    """Typed access to the modules of one problem's folder. The folder's name is the problem's."""

    def __init__(self, package: str) -> None:
        self.package = package
        self.name = package.rpartition(".")[2]

    @cached_property
    def statement(self) -> Statement:
        return cast("Statement", self._module("statement").STATEMENT)

    @cached_property
    def rules(self) -> Rules:
        return cast("Rules", self._module("rules"))

    @cached_property
    def detection(self) -> Detection:
        return cast("Detection", self._module("detection"))

    @cached_property
    def solver(self) -> Solver:
        return cast("Solver", self._module("solver"))

    @cached_property
    def picture(self) -> Pictures:
        return cast("Pictures", self._module("picture"))

    @cached_property
    def checker(self) -> Checker:
        return cast("Checker", self._module("checker"))

    @cached_property
    def generator(self) -> Generator:
        return cast("Generator", self._module("generator"))

    @cached_property
    def mistakes(self) -> Mistakes:
        return cast("Mistakes", self._module("mistakes"))

    @property
    def label(self) -> Message:
        """The translated name, for use in sentences. Commands use `name`."""
        return self.statement.name

    def answers(self, grids: Iterable[Grid]) -> Iterator[str]:
        """The output of each case in turn."""
        return map(self.solver.answer, grids, count(1))

    def sample(self) -> str:
        """The input of the statement's sample."""
        return self.file("sample.in")

    def file(self, name: str) -> str:
        """The text of a file in the folder, such as sample.out or plain.py."""
        from importlib.resources import files  # slow to import, and seldom needed

        return files(self.package).joinpath(name).read_text("utf-8")

    def _module(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")


PROBLEMS: dict[str, GridProblem] = {}


def register(package: str) -> None:
    problem = GridProblem(package)
    PROBLEMS[problem.name] = problem


register("gridwalk.grids.maze")
register("gridwalk.grids.lakes")
register("gridwalk.grids.cave")
