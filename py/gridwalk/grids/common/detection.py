"""What a problem's detection provides, and how the problem of an input is chosen."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gridwalk.grids import GridProblem
    from gridwalk.grids.reading.preview import Preview


class Claim(IntEnum):
    """How well an input fits a problem. Each problem decides this without knowing the others."""

    NO = 0  # a problem that always says so is read only when it is named
    UNLIKELY = 1  # it can be read as this problem, but is not in the statement's format
    MAYBE = 2  # it fits, but nothing in it is specific to this problem
    SURE = 3  # it has a feature that is specific to this problem


class Detection(Protocol):
    def claim(self, preview: Preview) -> Claim: ...


def candidates(
    problems: Iterable[GridProblem], preview: Preview
) -> tuple[list[GridProblem], list[GridProblem]]:
    """The problems with the strongest claim, and all that are still possible.

    Among equal claims, the problem that allows fewer values comes first, since an input is less
    likely to fit it by chance.
    """
    ordered = sorted(problems, key=lambda p: (len(p.rules.FORMAT.values), p.name))
    claims = {problem: problem.detection.claim(preview) for problem in ordered}
    best = max(claims.values())
    likeliest = [p for p in ordered if claims[p] is best]
    others = [] if best is Claim.SURE else [p for p in ordered if Claim.NO < claims[p] < best]
    return likeliest, likeliest + others
