"""Turns the shares that tests have earned into points.

A check gives each test a share from 0 to 1, and a group's rule makes one share of those. A test
that was not judged has none, so a score is known only if it is the same whatever that test earns.
"""

from collections.abc import Mapping
from itertools import accumulate

from gridwalk.problem import Group, Points, Problem, Rule

Shares = Mapping[str, float]  # by the name of the test

_DECIMALS = 6  # a sum of thirds must come out whole


def group_score(problem: Problem, group: Group, shares: Shares) -> float | None:
    """None if it has no points, or its score is not known."""
    if not group.points:
        return None
    least, most = (_share(problem, group, group.points, shares, other) for other in (0, 1))
    return round(least * group.points.most, _DECIMALS) if least == most else None


def total_score(problem: Problem, shares: Shares) -> float | None:
    """Likewise, for the whole problem."""
    scores = [group_score(problem, group, shares) for group in problem.groups if group.points]
    if not scores or None in scores:
        return None
    return round(problem.free_points + sum(filter(None, scores)), _DECIMALS)


def max_score(problem: Problem) -> float | None:
    points = [group.points.most for group in problem.groups if group.points]
    return round(problem.free_points + sum(points), _DECIMALS) if points else None


def worth(problem: Problem, test: str) -> float | None:
    """The points that a checker may give a test. None if its groups do not tell, or disagree."""
    found = set()
    for group in problem.groups:
        points = group.points
        most = points.stated_most if points else 0
        if not points or not most or points.rule is Rule.ALL or test not in group.tests:
            continue
        if points.rule in (Rule.LEAST, Rule.BEST):
            found.add(most)
        elif weight := points.weights.get(test, 1):
            found.add(most * weight / sum(points.weights.get(t, 1) for t in group.tests))
    return found.pop() if len(found) == 1 else None


def can_matter(problem: Problem, test: str, shares: Shares) -> bool:
    """Could this test still change the mark? With no points, every test does."""
    open_groups = [
        group
        for group in problem.groups
        if group.points and group_score(problem, group, shares) is None
    ]
    needed = (name for group in open_groups for name in _tests_behind(problem, group))
    return max_score(problem) is None or test in needed


def first_lost(problem: Problem, shares: Shares) -> Group | None:
    """The first group that has lost points by a test of its own."""
    for group in problem.groups:
        if group.points and group.points.most and any(shares.get(t, 1) < 1 for t in group.tests):
            return group
    return None


def _share(problem: Problem, group: Group, points: Points, shares: Shares, other: float) -> float:
    """`other` is the share of each test that has none."""
    if any(shares.get(test, other) < 1 for test in _required_tests(problem, group)):
        return 0
    earned = [shares.get(test, other) for test in group.tests]
    if points.rule is Rule.BEST:
        return max(earned, default=1)
    if points.rule is Rule.PREFIX:
        earned = list(accumulate((float(share == 1) for share in earned), min))
    if points.rule in (Rule.SUM, Rule.PREFIX):
        weights = [points.weights.get(test, 1) for test in group.tests]
        weighted = sum(share * weight for share, weight in zip(earned, weights, strict=True))
        return weighted / sum(weights) if any(weights) else 1
    least = min(earned, default=1)
    return least if points.rule is Rule.LEAST else float(least == 1)


def _tests_behind(problem: Problem, group: Group) -> set[str]:
    return {*group.tests, *_required_tests(problem, group)}


def _required_tests(problem: Problem, group: Group) -> set[str]:
    """Of the groups that it depends on, at any remove."""
    by_name = {each.name: each for each in problem.groups}
    waiting, required = [group], dict[str, Group]()
    while waiting:
        points = waiting.pop().points
        new = {
            name: by_name[name]
            for name in (points.requires if points else ())
            if name not in required
        }
        required |= new
        waiting += new.values()
    return {test for each in required.values() for test in each.tests}
