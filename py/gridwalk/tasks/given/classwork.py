"""Finds students' work among a problem's files, so that none of it is taken for the jury's."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from gridwalk.classes.names import is_full_name, stem
from gridwalk.classes.platforms import is_distinctive
from gridwalk.folders import Entry
from gridwalk.judge.languages import by_suffix
from gridwalk.tasks.given.layouts import pair

_SETTERS_FOLDERS = ("files", "jury", "solutions", "src")


def classwork(entries: Sequence[Entry], jury: Collection[str]) -> set[str]:
    """The paths of what a platform has named, and of all in a class's or a student's folder.

    `jury` are the paths that are named as the jury's programs are. A class's folder has solutions
    in several folders, or in files that bear people's names. It never holds all of the tests.
    """
    inner: dict[str, set[str]] = defaultdict(set)  # a folder's own folders that hold sources
    with_solutions, named = set[str](), set[str]()
    for path in (entry.path for entry in entries if by_suffix(entry.path)):
        *folders, name = path.split("/")
        for level, part in enumerate(folders):
            folder = "/".join([*folders[: level + 1], ""])
            inner[folder].update(folders[level + 1 : level + 2])
            if path not in jury and part.lower() not in _SETTERS_FOLDERS:
                with_solutions.add(folder)
            is_last = level == len(folders) - 1
            if is_full_name(part) or (is_last and is_full_name(stem(name, is_file=True))):
                named.add(folder)
    classes = tuple(named | {folder for folder in with_solutions if len(inner[folder]) > 1})
    found = {entry.path for entry in entries if any(map(is_distinctive, entry.path.split("/")))}
    inside = {entry.path for entry in entries if entry.path.startswith(classes)}
    if inside and with_solutions and pair([e for e in entries if e.path not in inside]).tests:
        found |= inside
    return found
