"""Where a verdict turns on a rule that nobody has stated, the judge asks.

The command line shows each answer as options, and the page as a button.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.messages import Message, _
from gridwalk.problem.rules import Settings


class Answer(NamedTuple):
    words: Message
    settings: Settings  # to add to the user's; a number in them is only an example


class Question(NamedTuple):
    words: Message
    answers: Sequence[Answer]


COMPARISON = Question(
    _("How should outputs be compared?"),
    (
        Answer(_("Allow an error in numbers"), Settings(tolerance=1e-6)),
        Answer(_("Allow any spacing and letter case"), Settings(comparison="words")),
        Answer(_("Exactly, line by line"), Settings(comparison="exact")),
    ),
)
TIME_LIMIT = Question(
    _("What is the time limit?"), (Answer(_("Seconds for each test"), Settings(seconds=1.0)),)
)
