"""What a problem's optional wrong.py provides: WRONG, a list of solutions for a package."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Wrong(NamedTuple):
    """plain.py, with one mistake."""

    name: str
    verdict: Literal["wrong-answer", "time-limit", "runtime-error"]
    mistake: str  # becomes its docstring
    edits: Mapping[str, str]  # old text to new; each old text occurs once in plain.py
