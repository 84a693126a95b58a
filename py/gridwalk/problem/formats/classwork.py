"""Finds students' work among a problem's files, so that none of it is taken for the jury's."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from gridwalk.files.folders import Entry
from gridwalk.files.names import is_full_name, stem
from gridwalk.files.platforms import is_distinctive
from gridwalk.problem.formats.layouts import pair
from gridwalk.programs.languages import by_suffix

_SETTERS_FOLDER = re.compile(
    r"(?:file|jury|solution|src|check(?:er)?|validator|reference|gen(?:erator)?)s?", re.IGNORECASE
)


def classwork(entries: Sequence[Entry], jury: Collection[str]) -> set[str]:
    """The paths of what a platform has named, and of all in a class's or a student's folder.

    `jury` are the paths that are named as the jury's programs are. A class has a solution, and
    sources in several folders or under several people's names. It never holds all of the tests.
    """
    members: dict[str, set[str]] = defaultdict(set)  # by folder: its folders and files of students
    with_solutions = set[str]()
    for path in (entry.path for entry in entries if by_suffix(entry.path)):
        parts = path.split("/")
        for level, part in enumerate(parts):
            if _SETTERS_FOLDER.fullmatch(part):
                break
            folder, is_file = "/".join([*parts[:level], ""]), level == len(parts) - 1
            if is_full_name(stem(part, is_file=is_file)) or (level and not is_file):
                members[folder].add(f"{folder}{part}/")
                if path not in jury:
                    with_solutions.add(folder)
    classes = tuple(
        prefix
        for folder in with_solutions
        if len(members[folder]) > 1
        for prefix in ([folder] if folder else members[folder])
    )
    found = {entry.path for entry in entries if any(map(is_distinctive, entry.path.split("/")))}
    inside = {entry.path for entry in entries if entry.path.startswith(classes)}
    if inside and pair([e for e in entries if e.path not in inside]).tests:
        found |= inside
    return found
