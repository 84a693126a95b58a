"""The registry of problems."""

from typing import NamedTuple

from gridwalk.problems import cave, lakes, maze
from gridwalk.problems.rules import Rules


class Problem(NamedTuple):
    name: str
    rules: Rules


# In the order in which they may claim an input.
PROBLEMS = {
    problem.name: problem
    for problem in (
        Problem("maze", maze),
        Problem("lakes", lakes),
        Problem("cave", cave),
    )
}
