"""The names that learning platforms give to what a student hands in.

Moodle       Ana Ruiz_4012_assignsubmission_file_/a.py, or the same without the slash
Brightspace  10001-500001 - Ana Ruiz - Oct 10, 2025 1022 AM/a.py
Blackboard   Sum_aruiz_attempt_2025-10-10-10-22-01_a.py
Canvas       ruizana_LATE_4012_778899_a.py
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

Path = tuple[str, ...]  # its parts; that of a folder ends with an empty one

_MOODLE = re.compile(r"(?P<name>.+?)_+(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<attempt>[^-]*\d{4}.*?)(?: - (?P<file>.+))?"
)
_BLACKBOARD = re.compile(
    r"(?P<id>.+_(?P<name>[^_]+))_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_CANVAS = re.compile(
    r"(?P<name>[^A-Z]+?)_(?:(?:LATE|late)_)?(?P<id>\d+)"
    r"_(?:(?!20\d\d_)(?P<upload>\d{3,})_(?P<file>.+)|(?:text|link)\.html)"
)
_DISTINCTIVE = (_MOODLE, _BRIGHTSPACE, _BLACKBOARD)  # no file has such a name by chance
_PLATFORMS = (*_DISTINCTIVE, _CANVAS)
_ONLINE_TEXT = re.compile(r"onlinetext\.html$|_\d+_text\.html$")


class Submission(NamedTuple):
    folder: Path  # where the platform's name lies
    name: str
    id: str
    attempt: str
    upload: str  # Canvas's id of the file
    path: str  # as the student named it


def submission(path: Path) -> Submission | None:
    for pattern in _PLATFORMS:
        for at, part in enumerate(path):
            if match := pattern.fullmatch(part):
                found = match.groupdict("")
                own = "/".join([found["file"], *path[at + 1 :]]).lstrip("/")
                return Submission(
                    path[:at],
                    found["name"],
                    found["id"],
                    found.get("attempt", ""),
                    found.get("upload", ""),
                    own or path[-1],
                )
    return None


def is_distinctive(name: str) -> bool:
    """Can only a platform have given a file or a folder this name?"""
    return any(pattern.fullmatch(name) for pattern in _DISTINCTIVE)


def is_export(sources: Sequence[Path]) -> bool:
    """Has a platform named these? A name like Canvas's may be chance, as in hw_1_31234_a.py, so
    most must have one, for several people, and with no file's id used by two of them."""
    if any(is_distinctive(part) for path in sources for part in path):
        return True
    found = [each for path in sources if (each := submission(path))]
    people = {(each.name, each.id) for each in found}
    uploads = {(each.upload, each.id) for each in found if each.upload}
    are_unique = len(dict(uploads)) == len(uploads)
    return 2 * len(found) > len(sources) and are_unique and len(people) >= min(2, len(sources))


def is_receipt(name: str) -> bool:
    match = _BLACKBOARD.fullmatch(name)
    return bool(match and not match["file"])


def is_online_text(name: str) -> bool:
    return bool(_ONLINE_TEXT.search(name))
