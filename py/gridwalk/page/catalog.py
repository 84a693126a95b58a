"""What the page needs before Python has started. The build writes it into the page."""

from array import array
from typing import TypedDict, cast

from gridwalk.classroom.files import TOOL_FOLDERS
from gridwalk.grids import PROBLEMS, GridProblem
from gridwalk.grids.common.statement import Statement
from gridwalk.grids.judging.suite import titles
from gridwalk.grids.reading.format import MAX_BYTES, MAX_SIDE
from gridwalk.judge.verdicts import STOPPED, Report, Verdict
from gridwalk.messages import Message
from gridwalk.messages.comments import code_and_comments
from gridwalk.page import replies
from gridwalk.page.classes import MAX_FILES
from gridwalk.page.orders import LANGUAGES
from gridwalk.page.solving import Solving
from gridwalk.problem.formats.files import MOST_FILES
from gridwalk.programs.languages import OTHER_LANGUAGES, SUFFIXES, Language


class SampleAnswer(TypedDict):
    """The replies of Solving to a sample. JSON has no buffers, so each is a list of numbers."""

    solved: replies.Solved
    pictures: list[replies.Picture]  # one for each case


class Listing(TypedDict):
    statement: Statement
    sample: str
    sampleOutput: str
    sampleAnswer: SampleAnswer
    modelSolution: list[str | Message]  # its code and its comments, in turn
    kinds: dict[str, Message]  # the title of each kind of test
    sides: tuple[int, int]  # the least and the most
    several: bool  # does an input hold more than one case?
    brushes: list[int]


class Catalog(TypedDict):
    problems: dict[str, Listing]
    maxBytes: int
    maxSide: int
    maxFiles: int  # in a class or a problem
    toolFolders: list[str]  # whose files are never wanted
    sourceSuffixes: list[str]  # of programs in any language, such as ".cpp"
    languages: dict[str, str]
    commandLineFiles: dict[str, str]  # a file's name, for each language that the page cannot run
    verdicts: dict[str, Message]
    unjudged: Report  # for the page to give a cause of its own, such as that Python has died


def catalog() -> Catalog:
    return {
        "problems": {name: _listing(problem) for name, problem in PROBLEMS.items()},
        "maxBytes": MAX_BYTES,
        "maxSide": MAX_SIDE,
        "maxFiles": max(MAX_FILES, MOST_FILES),
        "toolFolders": list(TOOL_FOLDERS),
        "sourceSuffixes": [
            *(f".{end}" for ends in SUFFIXES.values() for end in ends),
            *OTHER_LANGUAGES,
        ],
        "languages": {language.value: language.title for language in Language},
        "commandLineFiles": {
            language.value: "Main.java" if language is Language.JAVA else f"main.{ends[0]}"
            for language, ends in SUFFIXES.items()
            if ends and language not in LANGUAGES
        },
        "verdicts": {verdict.value: verdict.title for verdict in Verdict},
        "unjudged": Report(Verdict.NOT_JUDGED, "", STOPPED),
    }


def _listing(problem: GridProblem) -> Listing:
    form = problem.rules.FORMAT
    return {
        "statement": problem.statement,
        "sample": problem.sample(),
        "sampleOutput": problem.file("sample.out"),
        "sampleAnswer": _sample_answer(problem),
        "modelSolution": code_and_comments(problem.file("plain.py")),
        "kinds": titles(problem),
        "sides": (form.sides[0], form.sides[-1]),
        "several": form.several,
        "brushes": list(problem.picture.BRUSHES),
    }


def _sample_answer(problem: GridProblem) -> SampleAnswer:
    solving = Solving(progress=lambda _done, _total: None)
    solved = solving.solve(problem.sample(), problem.name)
    if "error" in solved:
        # untranslated: it stops the build
        raise ValueError(f"the sample of {problem.name} has an error")
    pictures = [_without_buffers(solving.picture(case)) for case in range(solved["cases"])]
    return cast("SampleAnswer", {"solved": _without_buffers(solved), "pictures": pictures})


def _without_buffers(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_buffers(item) for key, item in value.items()}
    return list(value) if isinstance(value, bytes | bytearray | array) else value
