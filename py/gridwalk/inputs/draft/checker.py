"""The start of a checker, for a problem that has several right answers."""

from gridwalk.inputs.draft.code import Say
from gridwalk.messages import _

# untranslated: Python source
_TEMPLATE = """\
# {about}
import sys

given, output, answer = (open(path).read().split() for path in sys.argv[1:4])


def is_right():
    # {advice}
    #     a, b = map(int, output)
    #     return a + b == int(given[0])
    return output == answer


try:
    sys.exit(0 if is_right() else 1)
except (ValueError, IndexError):  # {malformed}
    sys.exit(1)
"""


def checker(say: Say) -> str:
    """Until it is finished, it compares word by word."""
    return _TEMPLATE.format(
        about=say(_("A checker. It has the words of the input, the output and one right answer.")),
        advice=say(_("Say here whether the output is right. For any pair with a given sum:")),
        malformed=say(_("the output is not in the right form")),
    )
