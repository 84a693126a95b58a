"""Makes a class of the files that were handed in. Each file ends in a row, or is listed as skipped.

A student has a row for each solution. One who has none still has a row, which says what was there.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from gridwalk.classroom import students
from gridwalk.classroom.files import File, is_skipped
from gridwalk.classroom.projects import OtherFile, SourceFile, is_program, program_of, projects
from gridwalk.classroom.students import By, Layout, Owner
from gridwalk.files.decoding import UTF8
from gridwalk.files.platforms import submission
from gridwalk.judge.verdicts import STOPPED, Report, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program

_MOST_NAMED = 4  # files in one sentence
_LARGEST_PROJECT = 50  # source files, for a class that may be one project
# Among the students, a picture or a document stands for one too.
_HANDED_IN = re.compile(
    r"\.(?:png|jpe?g|jfif|hei[cf]|webp|avif|gif|bmp|tiff?|svg|mp4|mov"
    r"|pdf|docx?|od[tp]|rtf|pages|pptx?|hwpx?|ipynb)$",
    re.IGNORECASE,
)


class Solution(NamedTuple):
    file: str  # its whole path
    language: Language | None = None
    text: str = ""
    unsupported_reason: Message | None = None  # why it cannot be judged; else it has a language
    parts: Sequence[OtherFile] = ()  # the other files of a project
    student: str | None = None  # None outside a class
    student_id: str = ""  # tells two students of one name apart
    name: str = ""  # of the file, among the student's own
    digest: str = ""  # equal for solutions that differ only in blank lines and at the ends of lines
    person: str = ""  # empty unless a platform's own id says who the student is
    encoding: str = UTF8  # in which the text was saved

    def program(self) -> Program:
        assert self.language
        return program_of(self.language, self.text, self.parts, self.encoding)


class Class(NamedTuple):
    solutions: list[Solution]  # in the order of their files
    skipped: list[str]  # paths
    by: By | None = None  # how students were told apart; None outside a class


def alone(file: File) -> Solution:
    """A file outside a class."""
    return Solution(
        file.path,
        file.language,
        file.text or "",
        file.unsupported_reason,
        name=file.path,
        encoding=file.encoding,
    )


def class_of(
    files: Sequence[File], places: Sequence[str] | None = None, by: By | None = None
) -> Class:
    """`places` are the files' paths from a common root, with slashes, if their own are not.

    Without `by`, a way to tell students apart is proposed, and a folder is not trusted to be one
    person's.
    """
    is_chosen = by == "folder"
    layout = _layout(files, places or [file.path for file in files], is_chosen)
    is_loose_project = layout.is_one and by != "file" and all(len(p) == 1 for p in layout.sources)
    if not by or (by == "platform" and not any(map(submission, layout.paths))):
        by = students.proposal(layout)
    owners = {at: owner for at, owner in enumerate(students.owners(layout, by)) if owner}
    groups: dict[str | int, list[int]] = {}
    for at, owner in owners.items():
        if files[at].text is not None:
            groups.setdefault(owner.group or ("" if is_loose_project else at), []).append(at)

    rows = {
        at: _solution(files[at], owners[at], []) for at in owners if files[at].unsupported_reason
    }
    used = set(rows)
    for group in groups.values():
        sources = [_source(files[at], owners[at].path) for at in group]
        is_one_person = is_chosen or bool(owners[group[0]].person)
        for main, others, parts, withheld in projects(sources, is_one_person=is_one_person):
            at = group[main]
            file = (
                files[at]._replace(unsupported_reason=_needs(withheld)) if withheld else files[at]
            )
            rows[at] = _solution(file, owners[at], parts)
            used.update([at, *(group[other] for other in others)])
    for group in _students_left_out(files, owners, used):
        rows[group[0]] = _nothing_to_judge([(files[at], owners[at]) for at in group])
        used.update(group)

    names = students.shown_names([owners[at] for at in rows])
    found = [rows[at]._replace(student=names[owners[at].id]) for at in sorted(rows)]
    return Class(found, [file.path for at, file in enumerate(files) if at not in used], by)


def unjudged(problem: str, unsupported_reason: Message | None) -> Report:
    """For a solution that cannot be judged or, with no reason given, one that was not reached."""
    return Report(Verdict.NOT_JUDGED, problem, unsupported_reason or STOPPED)


def _layout(files: Sequence[File], places: Sequence[str], is_one_person: bool) -> Layout:
    paths, sources, programs = [], [], []
    for file, place in zip(files, places, strict=True):
        *folders, name = place.rstrip("/").split("/")
        is_source = file.language or file.unsupported_reason
        # A hidden file or a tool's folder shows that its own folder exists, and names no student.
        paths.append((*folders, "") if is_skipped(name) and not is_source else (*place.split("/"),))
        if is_source:
            sources.append(paths[-1])
            if file.unsupported_reason or is_program(_source(file, place)):
                programs.append(paths[-1])
    if len(programs) < 3 and (project := _only_project(files, places, is_one_person)):
        return Layout(paths, [paths[at] for at in project], [paths[project[0]]], is_one=True)
    return Layout(paths, sources, programs or sources)


def _only_project(files: Sequence[File], places: Sequence[str], is_one_person: bool) -> list[int]:
    """The files of the one program among them all, if there is just one."""
    texts = [at for at, file in enumerate(files) if file.text is not None]
    if len(texts) > _LARGEST_PROJECT or any(file.unsupported_reason for file in files):
        return []
    found = projects([_source(files[at], places[at]) for at in texts], is_one_person=is_one_person)
    return [texts[at] for at in (found[0].main, *found[0].others)] if len(found) == 1 else []


def _source(file: File, path: str) -> SourceFile:
    return SourceFile(path, file.language, file.text or "", file.encoding)


def _needs(path: str) -> Message:
    return _(
        "it needs {file}, which may be another student's; if each folder is one student's, confirm "
        "that: choose “by folder”, or add --students folder",
        file=path,
    )


def _solution(file: File, owner: Owner, parts: list[OtherFile]) -> Solution:
    texts = [file.text or "", *(part.text for part in parts)]
    lines = [line.rstrip() for text in texts for line in text.splitlines() if line.strip()]
    return alone(file)._replace(
        parts=parts,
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
    left_out: dict[str, list[int]] = {}
    for at, owner in owners.items():
        is_students = owner.group or _HANDED_IN.search(files[at].path)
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
    return Solution(file.path, unsupported_reason=cause, student_id=owner.id, person=owner.person)


def _own_path(file: File, owner: Owner) -> str:
    """Empty for the student's own folder. The owner of a hidden file knows only its folder."""
    name = file.path.rstrip("/").rpartition("/")[2]
    return owner.path + name if is_skipped(name) else owner.path
