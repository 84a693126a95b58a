"""Reads a student's name in that of a file or a folder. It only labels rows."""

import re
from collections import Counter
from collections.abc import Iterable

from gridwalk.programs.languages import SUFFIXES

_ENDINGS = "|".join(re.escape(end) for ends in SUFFIXES.values() for end in ends)
_SUFFIX = re.compile(rf"\.(?:{_ENDINGS}|zip|txt)(?![\w+])", re.IGNORECASE)
_LAST_SUFFIX = re.compile(r"\.[A-Za-z]\w{0,6}$")
_COPY = re.compile(r" ?\(\d+\)| - (?:copy|copia|copie|복사본)\b", re.IGNORECASE)


def stem(name: str, *, is_file: bool) -> str:
    short = _SUFFIX.sub("", name)
    return (_LAST_SUFFIX.sub("", name) if is_file and short == name else short) or name


def is_full_name(text: str) -> bool:
    words = re.split("[ _]", text)
    ends = (words[0], words[-1])
    is_capitalised = len(words) > 1 and all(len(end) > 1 and end[0].isupper() for end in ends)
    is_korean = bool(re.fullmatch("[가-힣]{3}", text))
    return (is_capitalised or is_korean) and not re.search(r"\d", text)


def students_in(stems: Iterable[str]) -> dict[str, str]:
    """By stem. The mark of a copy, as in sum(1), stays where it alone tells two apart."""
    originals = {each: _COPY.sub("", each) for each in stems}
    sides = _students_sides(set(originals.values()))
    counts = Counter(originals.values())
    return {
        each: sides[original] + "".join(_COPY.findall(each) if counts[original] > 1 else []) or each
        for each, original in originals.items()
    }


def _students_sides(stems: set[str]) -> dict[str, str]:
    """Of "title - student" and "student - title", the title is the side that all share."""
    pairs = {each: each.rpartition(" - ") for each in stems if " - " in each}
    lefts, rights = ({pair[side] for pair in pairs.values()} for side in (0, 2))
    is_title_clear = min(len(lefts), len(rights)) == 1 and len(pairs) > 2

    def student(left: str, _dash: str, right: str) -> str:
        if not is_title_clear and is_full_name(left) != is_full_name(right):
            return left if is_full_name(left) else right
        return left if len(rights) == 1 < len(lefts) else right

    return {each: (student(*pairs[each]) if each in pairs else each).strip() for each in stems}
