"""Says whose each file is, from its path alone.

The students are the folders, zips and files at one level of the class, below any folders that only
wrap it or divide it into sections. These platforms' names are known:

Moodle            Ana Ruiz_4012_assignsubmission_file_/cave.py, or the same without the slash
Canvas            ruizana_LATE_4012_778899_cave-1.py
Google Classroom  cave - Ana Ruiz.py, or Ana Ruiz - cave.py
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridwalk.judge.languages import SUFFIXES

By = Literal["platform", "folder", "file"]  # how students are told apart
Path = Sequence[str]  # its parts; that of a folder ends with an empty one

_MOODLE = re.compile(r"(?P<name>.+?)_+(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^\dA-Z]+?)_(?:(?:LATE|late)_)?(?P<id>\d+)"
    r"_(?:\d{3,}_(?P<file>.+)|(?:text|link)\.html)"
)
_ANONYMOUS = re.compile("participante?|참가자|참여자", re.IGNORECASE)  # Moodle's blind marking
_ENDINGS = "|".join(re.escape(end) for ends in SUFFIXES.values() for end in ends)
_SUFFIX = re.compile(rf"\.(?:{_ENDINGS}|zip|txt)(?![\w+])", re.IGNORECASE)
_LAST_SUFFIX = re.compile(r"\.[A-Za-z]\w{0,4}$")
_COPY = re.compile(r" ?\(\d+\)| - (?:copy|copia|copie|복사본)\b", re.IGNORECASE)
_NAMES_NOBODY = re.compile("main|solution|source|program|untitled", re.IGNORECASE)
_TEACHERS = re.compile(
    r"^(?:readme|statement|problem|enun[ctţț]|rubric|문제)"
    r"|^(?:tests?|data|samples?|inputs?|outputs?|out|failing|feedback|reports?)$",
    re.IGNORECASE,
)
_ATTEMPT = re.compile(r"\D{0,12}\d{1,2}|old|new|final|src|tests?", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    id: str  # tells two students of one name apart
    path: str  # of the file among the student's own, as the student named it
    is_loose: bool = False  # is it a plain file among the class's, named after the student?
    person: str = ""


def owners(paths: Sequence[Path], sources: Sequence[Path], *, is_one: bool) -> list[Owner | None]:
    """One for each path; None for what lies above the students, or is the teacher's.

    `sources` are those of the paths that may be solutions. `is_one` if they make one program.
    """
    level = _level_of_students(sources or paths, paths)
    parts = {path[level] for path in sources}
    is_loose = any(len(path) == level + 1 for path in sources)
    # A folder that holds one program is its student's, unless that is one file in the class's own.
    if is_one and (is_loose or len(parts) > 1) and level > (0 if len(sources) > 1 else 1):
        level, parts = level - 1, {sources[0][level - 1]}

    def is_students(path: Path) -> bool:
        part = path[level] if len(path) > level else ""
        return part in parts or bool(part and (_platform_name(part) or not _TEACHERS.search(part)))

    names = _names({(path[level], len(path) == level + 1) for path in filter(is_students, paths)})
    return [
        (_on_platform(path, level) or _plain(path, level, names)) if is_students(path) else None
        for path in paths
    ]


def looks_like_class(sources: Sequence[Path]) -> bool:
    """Are these solutions surely students', and not those that come with a problem?"""
    found = owners(sources, sources, is_one=False)
    with_folders = {owner.id for owner in found if owner and not owner.is_loose}
    return len(with_folders) > 4 or any(_platform_name(part) for path in sources for part in path)


def _level_of_students(sources: Sequence[Path], paths: Sequence[Path]) -> int:
    level = 0
    while sources and all(len(path) > level + 1 and path[level + 1] for path in sources):
        folders = {path[level] for path in paths if len(path) > level + 1}
        folders = {name for name in folders if not _TEACHERS.search(name)}
        folders |= {path[level] for path in sources}
        if any(map(_platform_name, folders)):
            break
        if len(folders) > 1 and not _are_sections(sources, level, folders):
            break
        level += 1
    return level


def _are_sections(sources: Sequence[Path], level: int, folders: set[str]) -> bool:
    """Does each folder hold only folders, several of them, whose names occur nowhere else?"""
    if any(len(path) == level + 2 for path in sources):
        return False
    pairs = {(path[level], path[level + 1]) for path in sources}
    inner = {name for _folder, name in pairs}
    has_several = all(sum(each == folder for each, _name in pairs) > 1 for folder in folders)
    return has_several and len(inner) == len(pairs) and not any(map(_ATTEMPT.fullmatch, inner))


def _platform_name(part: str) -> re.Match[str] | None:
    return _MOODLE.fullmatch(part) or _CANVAS.fullmatch(part)


def _on_platform(path: Path, level: int) -> Owner | None:
    for at in range(level, len(path)):
        # Within a student's own folder, a file may look like Canvas's by chance.
        may_be_canvas = at == level or path[at - 1].startswith("submissions")
        if found := (_platform_name if may_be_canvas else _MOODLE.fullmatch)(path[at]):
            name, number = found["name"], found["id"]
            shown = f"{name} {number}" if _ANONYMOUS.fullmatch(name) else name
            own = "/".join([found["file"] or "", *path[at + 1 :]]).lstrip("/")
            own = own or (path[at] if path[-1] else "")
            return Owner(shown, f"{name} {number}", own, person=f"{name} {number}")
    return None


def _plain(path: Path, level: int, names: dict[tuple[str, bool], str]) -> Owner:
    part, is_file = path[level], level == len(path) - 1
    name = names[part, is_file]
    identity = "/".join([*path[:level], name.casefold()])
    if not is_file:
        return Owner(name, identity, "/".join(path[level + 1 :]))
    own = part.replace(f" - {name}", "").removeprefix(f"{name} - ")
    return Owner(name, identity, own, is_loose=own == part)


def _names(parts: set[tuple[str, bool]]) -> dict[tuple[str, bool], str]:
    """The student in the name of each folder or file. Each comes with whether it is a file."""
    stems = {(part, is_file): _stem(part, is_file) for part, is_file in parts}
    pairs = {stem: stem.rpartition(" - ") for stem in stems.values() if " - " in stem}
    lefts, rights = ({pair[side] for pair in pairs.values()} for side in (0, 2))

    def student(stem: str) -> str:
        """Of "title - student" and "student - title", the title is the side that all share."""
        if stem not in pairs:
            return stem
        left, _dash, right = pairs[stem]
        is_title_clear = min(len(lefts), len(rights)) == 1 and len(pairs) > 2
        if not is_title_clear and _is_full_name(left) != _is_full_name(right):
            return left if _is_full_name(left) else right
        return left if len(rights) == 1 < len(lefts) else right

    return {key: student(stem).strip() or key[0] for key, stem in stems.items()}


def _stem(part: str, is_file: bool) -> str:
    """Downloads that are all called main.cpp get numbers, which are all that tells them apart."""
    stem = _SUFFIX.sub("", part)
    if is_file and stem == part:
        stem = _LAST_SUFFIX.sub("", part)
    original = _COPY.sub("", stem)
    return stem if _NAMES_NOBODY.fullmatch(original) else original


def _is_full_name(text: str) -> bool:
    words = text.split()
    is_capitalised = len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()
    is_korean = bool(re.fullmatch("[가-힣]{3}", text))
    return (is_capitalised or is_korean) and not re.search(r"[\d_]", text)
