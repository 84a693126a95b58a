"""Says whose each file is, from paths alone: by a platform's names, by folder, or by file name.

Only a platform's id is sure to stand for one person. The rest may be wrong, so it labels rows, and
`solutions` trusts it with no more than that.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from gridwalk.classroom.files import is_zip
from gridwalk.files import names, platforms
from gridwalk.files.platforms import Path

By = Literal["platform", "folder", "file"]  # how students are told apart

_ANONYMOUS = re.compile("anon|participante?|참가자|참여자", re.IGNORECASE)
_TEACHERS = re.compile(
    r"^(?:readme|statement|problem|enun[ctţț]|rubric|문제)"
    r"|^(?:tests?|data|samples?|inputs?|outputs?|out|failing|feedback|reports?)$",
    re.IGNORECASE,
)
_NAMES_NOBODY = re.compile(
    r"(?:v|try|attempt|intento|version)?[ _-]?\d{0,2}|old|new|final|src|tests?|main|solution|[a-z]",
    re.IGNORECASE,
)


class Owner(NamedTuple):
    name: str
    id: str  # tells two students of one name apart
    path: str  # of the file among the student's own, as the student named it
    mark: str  # shown after the name of a namesake: a platform's id, or a section
    group: str = ""  # files are joined only within one; a loose file has none
    person: str = ""  # empty unless a platform's own id says who it is


class Layout(NamedTuple):
    """The paths of a class."""

    paths: Sequence[Path]
    sources: Sequence[Path]  # those that hold code, or may
    programs: Sequence[Path]  # those of the sources that are not just modules
    is_one: bool = False  # do the sources make one program?


def proposal(layout: Layout) -> By:
    if platforms.is_export(layout.sources or layout.paths):
        return "platform"
    return _folder_or_file(layout)


def owners(layout: Layout, by: By) -> list[Owner | None]:
    """One for each path; None for what lies above the students, or is the teacher's."""
    if by != "platform":
        found = _by_name(layout, by)
    else:
        found = {path: owner for path in layout.paths if (owner := _on_platform(path))}
        # The teacher may have added students by hand, in any folder that holds the platform's.
        homes = {each.folder for path in found if (each := platforms.submission(path))}
        rest = layout._replace(programs=[path for path in layout.programs if path not in found])
        sections = {home[:end] for home in homes for end in range(len(home) + 1)}
        by = _folder_or_file(rest) if rest.programs else "folder"
        found = _by_name(rest, by, sections) | found
    return [found.get(path) for path in layout.paths]


def shown_names(students: Sequence[Owner]) -> dict[str, str]:
    """By id. No two are the same, even if case is ignored."""
    by_id = {owner.id: owner for owner in students}
    plain = Counter(owner.name.casefold() for owner in by_id.values())
    shown = {
        key: f"{name} ({mark})" if mark and plain[name.casefold()] > 1 else name
        for name, key, _path, mark, *_rest in by_id.values()
    }
    marked = Counter(name.casefold() for name in shown.values())
    return {
        key: name if marked[name.casefold()] == 1 else f"{by_id[key].name} ({key})"
        for key, name in shown.items()
    }


def looks_like_class(sources: Sequence[Path]) -> bool:
    """Are these solutions surely students', and not those that come with a problem?"""
    found = _by_name(Layout(sources, sources, sources), "folder").values()
    return len({owner.id for owner in found if owner.group}) > 4 or platforms.is_export(sources)


def _on_platform(path: Path) -> Owner | None:
    if not (found := platforms.submission(path)):
        return None
    person = "/".join([*found.folder, f"{found.name} {found.id}"])
    name = f"{found.name} {found.id}" if _ANONYMOUS.fullmatch(found.name) else found.name
    return Owner(name, person, found.path, found.id, f"{person}/{found.attempt}", person)


def _folder_or_file(layout: Layout) -> By:
    """By folder if most of the programs that are in folders are alone there, or are named alike."""
    top = _top(layout)
    inside = [path for path in layout.programs if len(path) > top + 1]
    if not inside:
        paths = layout.sources or layout.paths
        return "folder" if any(len(path) > top + 1 for path in paths) else "file"
    in_folder = Counter(path[:-1] for path in inside)
    of_name = Counter(path[-1] for path in inside)

    def is_named_by_folder(path: Path) -> bool:
        if any(map(_is_full_name, path[top:-1])):
            return True
        is_alone, is_repeated = in_folder[path[:-1]] == 1, of_name[path[-1]] > 1
        if _is_full_name(path[-1]):
            return is_alone and is_repeated
        return is_alone or is_repeated or _names_nobody(path[-1]) or any(map(is_zip, path[top:-1]))

    return "folder" if 2 * sum(map(is_named_by_folder, inside)) > len(inside) else "file"


def _top(layout: Layout) -> int:
    """How many folders only wrap the class."""
    sources, level = layout.sources or layout.paths, 0
    while sources and all(len(path) > level + 1 and path[level + 1] for path in sources):
        folders = {path[level] for path in layout.paths if len(path) > level + 1}
        folders = {name for name in folders if not _TEACHERS.search(name)}
        if len(folders | {path[level] for path in sources}) > 1:
            break
        inner = {path[level + 1] for path in sources}
        are_files = all(len(path) == level + 2 for path in sources) and len(inner) < 3
        are_attempts = all(map(_names_nobody, inner)) or (
            are_files and not any(map(_is_full_name, inner))
        )
        if level and _is_full_name(sources[0][level]) and are_attempts:  # a class of one
            return level
        level += 1
    if layout.is_one and (len(sources) > 1 or level > 1):
        parts = {path[: level + 1] for path in sources}
        if len(parts) > 1 or len(sources[0]) == level + 1:  # it has gone into the project
            level -= 1
            while level > 0 and _names_nobody(sources[0][level]):
                level -= 1
    return max(level, 0)


def _sections(programs: Sequence[Path], top: int) -> set[Path]:
    """The folders that hold several students: by their names, or as most folders seem to."""
    inner: dict[Path, set[str]] = defaultdict(set)
    for path in programs:
        for level in range(top + 1, len(path)):
            is_file = level == len(path) - 1
            if _is_full_name(path[level]) if is_file else not _names_nobody(path[level]):
                inner[path[:level]].add(path[level])
    counts = Counter(name for held in inner.values() for name in held)
    unnamed = {folder for folder in inner if not _is_full_name(folder[-1])}
    found = {
        folder
        for folder, held in inner.items()
        if sum(map(_is_full_name, held)) > (1 if folder in unnamed else 2)
    }
    alike = (unnamed - {path[:-1] for path in programs}) & {path[: top + 1] for path in programs}
    # Folders of the same names for everyone are tasks, not students.
    divided = {f for f in alike if len(inner[f]) > 1 and min(map(counts.__getitem__, inner[f])) < 2}
    are_most = 2 * len(divided) >= len({path[: top + 1] for path in programs})
    return found | alike if are_most else found


def _by_name(layout: Layout, by: By, known_sections: Iterable[Path] = ()) -> dict[Path, Owner]:
    top = _top(layout)
    sections, sources = _sections(layout.programs, top).union(known_sections), set(layout.sources)
    with_code = {path[:end] for path in sources for end in range(len(path) + 1)}
    levels: dict[Path, int] = {}  # of the part that names the student
    for path in layout.paths:
        last = len(path) - 1 - (not path[-1])
        level = top if by == "folder" else last
        while level < last and path[: level + 1] in sections:
            level += 1
        if (
            not path[-1]
            and level == last
            and path[:-1] in (sections if by == "folder" else with_code)
        ):
            continue  # it only shows that a folder exists
        is_inside = top <= level <= last and (not sources or path[:top] in with_code)
        if is_inside and not any(
            _TEACHERS.search(path[at]) and path[: at + 1] not in with_code
            for at in range(top, level + 1)
        ):
            levels[path] = level
    stems = {p: names.stem(p[at], is_file=at == len(p) - 1) for p, at in levels.items()}
    students = names.students_in(stems.values())

    def owner(path: Path, level: int) -> Owner:
        name, section = students[stems[path]], "/".join(path[top:level])
        identity = "/".join([*path[:level], name.casefold()])
        if level == len(path) - 1:
            own = path[level].replace(f" - {name}", "").removeprefix(f"{name} - ")
            return Owner(name, identity, own, section)
        folder, own = "/".join(path[: level + 1]), "/".join(path[level + 1 :])
        return Owner(name, identity, own, section, folder)

    return {path: owner(path, level) for path, level in levels.items()}


def _is_full_name(part: str) -> bool:
    return any(map(names.is_full_name, names.stem(part, is_file=False).split(" - ")))


def _names_nobody(part: str) -> bool:
    return bool(_NAMES_NOBODY.fullmatch(names.stem(part, is_file=False)))
