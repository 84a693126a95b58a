"""Where a verdict turns on a rule that nobody has stated, the judge asks.

The command line shows each answer as options, and the page as a button.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridwalk.messages import Message, _
from gridwalk.problem.rules import Settings


class Answer(NamedTuple):
    words: Message
    settings: Settings = Settings()  # to add to the user's; a number in them is only an example
    opens: Literal["generator", "checker", "reference"] | None = None  # for the user to edit
    generator: str | None = None  # a draft with one more rule, to take the place of this one
    adds_test: bool = False  # the failing input is valid, and becomes one of the problem's tests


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

BOTH_ARE_RIGHT = Answer(_("Both are right"), opens="checker")


def is_unique(test: str) -> Question:
    words = _(
        "The reference's answer to {test} is not the statement's. Can both be right?", test=test
    )
    return Question(
        words, (BOTH_ARE_RIGHT, Answer(_("No, the reference is wrong"), opens="reference"))
    )


def is_allowed(*, is_difference: bool, rules: Sequence[Answer] = ()) -> Question:
    """For an input of a draft's. Each of the `rules` would keep that input out."""
    differ = _("They differ on this input. Does the statement allow it?")
    fails = _("It fails on this input. Does the statement allow it?")
    yes = Answer(_("Yes, it is a counterexample"), adds_test=True)
    no = Answer(_("No, I will state the rules"), opens="generator")
    return Question(differ if is_difference else fails, (yes, *rules, no))


def search_longer(seconds: float) -> Answer:
    return Answer(_("Search longer"), Settings(search_seconds=4 * seconds))
