"""All the tests that our judge runs, side by side as .in and .out files."""

from gridwalk.export.archive import Files, encoded
from gridwalk.export.statements import Languages
from gridwalk.grids import GridProblem
from gridwalk.grids.judging import suite
from gridwalk.grids.reading.writing import write
from gridwalk.messages import Catalog, _


def files(problem: GridProblem, languages: Languages) -> Files:
    # online-judge-tools stops at any other file that has a suffix.
    texts = {"README": "\n\n".join(_readme(problem, catalog) for catalog in languages.values())}
    for number, (name, grids) in enumerate(suite.tests(problem), 1):
        texts[f"{number:03}-{name}.in"] = write(grids, problem.rules.FORMAT)
        texts[f"{number:03}-{name}.out"] = "".join(problem.answers(grids))
    return encoded(texts)


def _readme(problem: GridProblem, catalog: Catalog | None) -> str:
    contents = _(
        "Each .in file is a test, and the .out file beside it is a right answer. Where a test has "
        "several right answers, comparing text rejects right solutions, so let Gridwalk check them."
    )
    steps = _(
        "Install Gridwalk and online-judge-tools, and put these files in a folder named {folder}. "
        "Then run this from the folder above it, with your own program in place of {program}:",
        folder="test",
        program="./a.out",
    )
    # untranslated: a command
    command = f'    oj test -c ./a.out --judge-command "gridwalk check --problem {problem.name}"'

    paragraphs = [words.words(catalog) for words in (problem.statement.title, contents, steps)]
    return "\n\n".join([*paragraphs, command]) + "\n"
