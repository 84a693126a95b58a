"""Drafts a generator from sample inputs.

    draft(["3\\n5 1 4\\n"], str).source

`inference` finds the samples' format, `variables` gathers what they show for each part of it,
`values` chooses how to draw each variable, and `source` writes the Python.
"""

from typing import NamedTuple

from gridwalk.inputs.draft.formats import rows_of
from gridwalk.inputs.draft.inference import infer
from gridwalk.inputs.draft.snippets import SNIPPETS, Snippet
from gridwalk.inputs.draft.source import Say, skeleton, source
from gridwalk.inputs.draft.values import choose_draws
from gridwalk.inputs.draft.variables import find_variables
from gridwalk.messages import Message, _

__all__ = ["MOST_CHARACTERS", "SNIPPETS", "Draft", "Snippet", "draft"]

MOST_CHARACTERS = 100_000  # in all of the samples


class Draft(NamedTuple):
    source: str  # its first line is a comment with the words "gridwalk draft"
    notes: list[Message]  # they are comments in the source too
    found: bool  # or else the source is only a skeleton


def draft(samples: list[str], say: Say) -> Draft:
    """A generator of inputs like these. `say` puts its comments into the user's language."""
    if sum(map(len, samples)) > MOST_CHARACTERS:
        why = _(
            "The samples have over {most:,} characters, so this is only a skeleton to edit.",
            most=MOST_CHARACTERS,
        )
        return _skeleton(why, say)
    inputs = [rows for rows in map(rows_of, samples) if rows]
    if not inputs:
        return _skeleton(_("There is no sample input, so this is only a skeleton to edit."), say)

    notes = []
    if len(inputs) < len(samples):
        notes.append(_("An empty sample was left out."))
    parts = infer(inputs)
    if parts is None and any(not row.tokens for rows in inputs for row in rows):
        inputs = [[row for row in rows if row.tokens] for rows in inputs]
        parts = infer(inputs)
        notes.append(_("The samples' blank lines follow no pattern, so the draft prints none."))
    if parts is None:
        return _skeleton(_("No format fits the samples, so this is only a skeleton to edit."), say)

    variables = find_variables(parts, inputs)
    draws = choose_draws(variables)
    notes += draws.notes
    if not any(variable.is_count for variable in variables.ordered) and len(parts) > 1:
        notes.append(_("No count was found, so every input has as many values as the samples."))
    notes.append(
        _(
            "A sample cannot reveal rules such as distinct values, sorted order or a connected "
            "graph. Add any that the statement has."
        )
    )
    return Draft(source(parts, variables, draws, notes, say), notes, found=True)


def _skeleton(why: Message, say: Say) -> Draft:
    return Draft(skeleton([why], say), [why], found=False)
