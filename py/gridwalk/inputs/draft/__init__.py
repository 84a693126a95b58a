"""Drafts a generator from sample inputs.

    draft(["3\\n5 1 4\\n"], str).source

readings   the formats that fit the samples
variables  what the samples show for each field of a format
roles      what each variable is, and its name
observed   the rules that all the samples keep
code       writes the Python, which ends with a copy of `runtime`
table      reads and edits the rules in that Python
beyond     goes beyond the samples, and says where an input has done so
"""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.inputs.draft.code import Say, source
from gridwalk.inputs.draft.observed import first_rule
from gridwalk.inputs.draft.readings import MOST_CHARACTERS, Reading, readings, trimmed
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.messages import Message, _

__all__ = ["MOST_CHARACTERS", "Draft", "draft"]

# untranslated: Python source
_SKELETON = ('n = number("n")', "print(n)", 'a = list(numbers("a", n))', "print(*a)")


class Draft(NamedTuple):
    source: str  # its first line is a comment with the words "gridwalk draft"
    notes: list[Message]  # they are comments in the source too
    found: bool  # or else the source is only a skeleton


def draft(samples: Sequence[str], say: Say, reading: Reading | None = None) -> Draft:
    """A generator of inputs like these. `say` puts its comments into the user's language."""
    if sum(map(len, samples)) > MOST_CHARACTERS:
        why = _(
            "The samples have over {most:,} characters, so this is only a skeleton to edit.",
            most=MOST_CHARACTERS,
        )
        return _skeleton(why, say)
    inputs = [text for text in map(trimmed, samples) if text]
    if not inputs:
        return _skeleton(_("There is no sample input, so this is only a skeleton to edit."), say)
    if not (reading := reading or next(readings(inputs), None)):
        return _skeleton(_("No format fits the samples, so this is only a skeleton to edit."), say)

    notes, roles = [], reading.roles
    if len(inputs) < len(samples):
        notes.append(_("An empty sample was left out."))
    if [sample.text(sample.tables) for sample in reading.samples] != inputs:
        notes.append(_("The samples' blank lines follow no pattern, so the draft prints none."))
    has_count = any(variable.is_count for variable in reading.variables.values())
    if not has_count and len(reading.format.blocks) > 1:
        notes.append(_("No count was found, so every input has as many values as the samples."))
    rules = [
        first_rule(variable, roles, reading.format.final)._replace(what=say(roles.words[variable]))
        for variable in reading.variables.values()
        if variable not in roles.edges.values()
    ]
    return Draft(source(rules, reading.body, notes, say), notes, found=True)


def _skeleton(why: Message, say: Say) -> Draft:
    rules = [
        Rule("n", say(_("length")), "1?", "10?", ""),
        Rule("a", say(_("a list")), "1?", "10?", ""),
    ]
    return Draft(source(rules, _SKELETON, [why], say), [why], found=False)
