"""Makes a class of the files that were handed in. Each file ends in a row, or is listed as skipped.

A student has a row for each solution. One who has none still has a row, which says what was there.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from gridwalk.classes import students
from gridwalk.classes.files import File, is_skipped
from gridwalk.classes.projects import OtherFile, Source, program_of, projects
from gridwalk.classes.students import By, Owner
from gridwalk.judge.languages import Language
from gridwalk.judge.programs import Program
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.judge.wording import STOPPED
from gridwalk.messages import Message, _, ngettext

_MOST_NAMED = 4  # files in one sentence
_LARGEST_PROJECT = 50  # source files, for a class that may be one project
# Where students' files lie loose, one of these stands for a student too.
_HANDED_IN = re.compile(r"\.(?:png|jpe?g|heic|pdf|docx?|odt|rtf|hwpx?|ipynb)$", re.IGNORECASE)


class Solution(NamedTuple):
    file: str  # its whole path
    language: Language | None = None
    text: str = ""
    obstacle: Message | None = None  # why it cannot be judged; without one, it has a language
    parts: Sequence[OtherFile] = ()  # the other files of a project
    student: str | None = None  # None outside a class
    student_id: str = ""  # tells two students of one name apart
    name: str = ""  # of the file, among the student's own
    digest: str = ""  # equal for solutions that differ only in blank lines and at the ends of lines
    person: str = ""  # empty unless a platform's own id says who the student is

    def program(self) -> Program:
        assert self.language
        return program_of(self.language, self.text, self.parts)


class Class(NamedTuple):
    solutions: list[Solution]  # in the order of their files
    skipped: list[str]  # paths
    by: By | None = None  # how students were told apart; None outside a class


def alone(file: File) -> Solution:
    """A file outside a class."""
    return Solution(file.path, file.language, file.text or "", file.obstacle, name=file.path)


def class_of(
    files: Sequence[File], places: Sequence[str] | None = None, by: By | None = None
) -> Class:
    """`places` are the files' paths from a common root, with slashes, if their own are not."""
    owners = _owners(files, places or [file.path for file in files])
    rows: dict[int, Solution] = {}  # by the index of the file
    used = set[int]()
    for (_key, is_shared), group in _groups(files, owners).items():
        sources = [
            Source(owners[at].path, files[at].language, files[at].text or "") for at in group
        ]
        for main, others, parts in projects(sources, is_shared=is_shared):
            rows[group[main]] = _solution(files[group[main]], owners[group[main]], parts)
            used.update(group[other] for other in others)
    for at, owner in owners.items():
        if files[at].obstacle:
            rows[at] = _solution(files[at], owner, [])
    used.update(rows)

    for group in _students_left_out(files, owners, used):
        rows[group[0]] = _nothing_to_judge([(files[at], owners[at]) for at in group])
        used.update(group)
    skipped = [file.path for at, file in enumerate(files) if at not in used]
    proposed: By = "file" if any(owner.is_loose for owner in owners.values()) else "folder"
    if any(owner.person for owner in owners.values()):
        proposed = "platform"
    return Class([rows[at] for at in sorted(rows)], skipped, by or proposed)


def unjudged(problem: str, obstacle: Message | None) -> Report:
    """For a solution that cannot be judged or, with no obstacle, one that was not reached."""
    return Report(Verdict.NOT_JUDGED, problem, obstacle or STOPPED)


def _owners(files: Sequence[File], places: Sequence[str]) -> dict[int, Owner]:
    """By the index of the file. Every file that may be a solution has one."""
    names = [place.rstrip("/").split("/") for place in places]
    # A hidden file or a tool's folder shows that its own folder exists, and names no student.
    paths = [
        [*parts[:-1], ""]
        if is_skipped(parts[-1]) and not _may_be_solution(file)
        else place.split("/")
        for file, place, parts in zip(files, places, names, strict=True)
    ]
    sources = [path for path, file in zip(paths, files, strict=True) if _may_be_solution(file)]
    project = _only_project(files, places)
    sources = [paths[at] for at in project] or sources
    found = students.owners(paths, sources, is_one=bool(project))
    return {at: owner for at, owner in enumerate(found) if owner}


def _only_project(files: Sequence[File], places: Sequence[str]) -> list[int]:
    """The files of the one program among them all, if there is just one."""
    texts = [at for at, file in enumerate(files) if file.text is not None]
    if len(texts) > _LARGEST_PROJECT or any(file.obstacle for file in files):
        return []
    sources = [Source(places[at], files[at].language, files[at].text or "") for at in texts]
    found = projects(sources, is_shared=True)
    return [texts[at] for at in (found[0].main, *found[0].others)] if len(found) == 1 else []


def _may_be_solution(file: File) -> bool:
    return bool(file.language or file.obstacle)


def _groups(files: Sequence[File], owners: dict[int, Owner]) -> dict[tuple[str, bool], list[int]]:
    """The texts that may form projects: each student's, and all those that lie loose."""
    groups: dict[tuple[str, bool], list[int]] = {}
    for at, owner in owners.items():
        if files[at].text is not None:
            groups.setdefault(("" if owner.is_loose else owner.id, owner.is_loose), []).append(at)
    return groups


def _solution(file: File, owner: Owner, parts: list[OtherFile]) -> Solution:
    texts = [file.text or "", *(part.text for part in parts)]
    lines = [line.rstrip() for text in texts for line in text.splitlines() if line.strip()]
    return alone(file)._replace(
        parts=parts,
        student=owner.name,
        student_id=owner.id,
        name=owner.path,
        person=owner.person,
        digest=sha256(ascii(lines).encode()).hexdigest()[:16] if lines else "",
    )


def _students_left_out(
    files: Sequence[File], owners: dict[int, Owner], used: set[int]
) -> list[list[int]]:
    """The files of each student who has none in a row yet."""
    seen = {owners[at].id for at in used}
    are_loose = any(owners[at].is_loose for at in used)
    left_out: dict[str, list[int]] = {}
    for at, owner in owners.items():
        is_students = not owner.is_loose or (are_loose and _HANDED_IN.search(files[at].path))
        if is_students and owner.id not in seen:
            left_out.setdefault(owner.id, []).append(at)
    return list(left_out.values())


def _nothing_to_judge(handed_in: list[tuple[File, Owner]]) -> Solution:
    file, owner = handed_in[0]
    names = [name for each in handed_in if (name := _own_path(*each))]
    if not names:
        cause = _("the folder is empty")
    elif len(names) <= _MOST_NAMED:
        cause = _("there is no source code, only {files}", files=", ".join(names))
    else:
        cause = ngettext(
            "there is no source code, only {files} and {count} more file",
            "there is no source code, only {files} and {count} more files",
            len(names) - _MOST_NAMED,
            files=", ".join(names[:_MOST_NAMED]),
        )
    return Solution(file.path, obstacle=cause, student=owner.name, student_id=owner.id)


def _own_path(file: File, owner: Owner) -> str:
    """Empty for the student's own folder. The owner of a hidden file knows only its folder."""
    name = file.path.rstrip("/").rpartition("/")[2]
    return owner.path + name if is_skipped(name) else owner.path
