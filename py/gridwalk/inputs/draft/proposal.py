"""A draft is only a proposal, until the user confirms its rules."""

from gridwalk.programs.jury import JuryProgram

_MARK = "gridwalk draft"  # untranslated: in the first comment of one that is not confirmed


def is_proposal(generator: JuryProgram) -> bool:
    return any(_MARK in (each.source or "")[:300] for each in generator.alternatives)
