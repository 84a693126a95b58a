"""Drafts a generator from sample inputs.

    draft(["3\\n5 1 4\\n"], str).source

`variables` gathers what the samples show for each field of their format, `values` chooses how to
draw each variable, and `code` writes the Python.
"""

import re
from typing import NamedTuple

from gridwalk.inputs.draft.code import Say, generator, skeleton
from gridwalk.inputs.draft.snippets import SNIPPETS, Snippet
from gridwalk.inputs.draft.values import choose_draws
from gridwalk.inputs.draft.variables import find_variables
from gridwalk.inputs.format.inference import infer
from gridwalk.inputs.format.tables import Parsed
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
    inputs = [text for text in map(_trimmed, samples) if text]
    if not inputs:
        return _skeleton(_("There is no sample input, so this is only a skeleton to edit."), say)

    notes = []
    if len(inputs) < len(samples):
        notes.append(_("An empty sample was left out."))
    parsed = _parsed(inputs)
    if not parsed and any("\n\n" in text for text in inputs):
        parsed = _parsed([re.sub("\n+", "\n", text) for text in inputs])
        notes.append(_("The samples' blank lines follow no pattern, so the draft prints none."))
    if not parsed:
        return _skeleton(_("No format fits the samples, so this is only a skeleton to edit."), say)

    input_format, variables = parsed[0].format, find_variables(parsed)
    draws = choose_draws(input_format, variables)
    notes += draws.notes
    if (
        not any(variable.is_count for variable in variables.values())
        and len(input_format.blocks) > 1
    ):
        notes.append(_("No count was found, so every input has as many values as the samples."))
    notes.append(
        _(
            "A sample cannot reveal rules such as distinct values, sorted order or a connected "
            "graph. Add any that the statement has."
        )
    )
    return Draft(generator(input_format, variables, draws, notes, say), notes, found=True)


def _trimmed(sample: str) -> str:
    """Without blank lines at either end, and with nothing on the other blank ones."""
    lines = sample.removeprefix("\ufeff").splitlines()
    return "\n".join(line if line.strip() else "" for line in lines).strip("\n")


def _parsed(inputs: list[str]) -> list[Parsed] | None:
    """The inputs in the likeliest format that explains all of their lines."""
    return next((parsed for parsed in infer(inputs) if parsed[0].format.is_complete), None)


def _skeleton(why: Message, say: Say) -> Draft:
    return Draft(skeleton([why], say), [why], found=False)
