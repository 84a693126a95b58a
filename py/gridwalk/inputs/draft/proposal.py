"""A draft is only a proposal, until the user confirms its rules."""

import re

from gridwalk.programs.jury import JuryProgram

_MARK = "gridwalk draft"  # untranslated: in the first line of one that is not confirmed


def is_proposal(generator: JuryProgram) -> bool:
    return any(has_mark(each.source or "") for each in generator.alternatives)


def has_mark(source: str) -> bool:
    return _MARK in source[:300]


def marked(advice: str) -> str:
    return f"# {_MARK}. {advice}\n"


def confirmed(source: str) -> str:
    """The user does the same by deleting the first line."""
    while has_mark(source):
        source = re.sub(f".*{_MARK}.*\n?", "", source, count=1)
    return source


def source_of(generator: JuryProgram) -> str:
    return generator.alternatives[0].source or ""
