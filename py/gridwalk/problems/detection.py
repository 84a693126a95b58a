"""What a problem's detection provides, and how the problems' claims are weighed."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gridwalk.problems import Problem
    from gridwalk.reading.glimpse import Glimpse


class Claim(IntEnum):
    """Is an input this problem's? Each problem answers for itself, knowing no other."""

    NO = 0  # a problem that always says so is read only when it is named
    UNLIKELY = 1  # it would do, though it is not written as the statement says
    MAYBE = 2  # it would do, but nothing in it is peculiar to this problem
    SURE = 3  # it bears this problem's mark


class Detection(Protocol):
    def claim(self, glimpse: Glimpse) -> Claim: ...


def candidates(
    problems: Iterable[Problem], glimpse: Glimpse
) -> tuple[list[Problem], list[Problem]]:
    """The problems with the strongest claim, and all that are still possible.

    Among equal claims, the problem that allows fewer values comes first: it fits less by chance.
    """
    ordered = sorted(problems, key=lambda p: (len(p.rules.FORMAT.values), p.name))
    claims = {problem: problem.detection.claim(glimpse) for problem in ordered}
    best = max(claims.values())
    likeliest = [p for p in ordered if claims[p] is best]
    others = [] if best is Claim.SURE else [p for p in ordered if Claim.NO < claims[p] < best]
    return likeliest, likeliest + others
