"""What a teacher sends: the marks, and pages of feedback that need no network or script.

A page holds one solution, or those of one person whom a platform identifies, and tells nothing of
another student. Every text enters it through `escape`.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from posixpath import dirname, normpath

from gridwalk.classroom import file_names, rows
from gridwalk.classroom.drawing import drawing
from gridwalk.classroom.rows import Say, Words
from gridwalk.classroom.solutions import Solution
from gridwalk.classroom.spreadsheet import marks_xlsx
from gridwalk.classroom.table import same_code
from gridwalk.judge.verdicts import Failing, Report, Verdict
from gridwalk.messages import Catalog, Message, _, ngettext

MARKS_CSV, MARKS_XLSX = "marks.csv", "marks.xlsx"

_LONGEST_TEXT = 70_000  # characters of an input or an output; any built-in test of one case fits
# untranslated: markup
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ max-width: 60em; margin: auto; padding: 1em; font: 15px/1.4 system-ui, sans-serif;
  background: #fff; color: #1d2027; overflow-wrap: anywhere }}
h2 {{ color: #b23a09 }} h2.accepted {{ color: #5538d6 }} h2.not-judged, small {{ color: #5c6270 }}
h2.score {{ color: inherit }} h3 {{ margin-bottom: .3em; font-size: 1em }}
pre, ol {{ margin: 0; padding: .5em; background: #f3f3f1; font: 13px/1.4 monospace }}
pre {{ max-height: 24em; overflow: auto }}
ol {{ padding-left: 4em }} li {{ white-space: pre-wrap; tab-size: 4 }}
mark {{ background: #ffd9c2 }} li b {{ display: block; color: #b23a09; font-family: system-ui }}
td, th {{ padding: 0 1.5em 0 0; text-align: left; font-weight: normal }} svg {{ max-width: 100% }}
section {{ display: flex; flex-wrap: wrap; gap: 0 1em }}
section > * {{ flex: 1 14em; min-width: 0 }}
</style>
<h1>{title}</h1>
{body}
</html>
"""


def report_files(
    judged: Sequence[tuple[Solution, Report]],
    catalog: Catalog | None,
    language: str,
    *,
    is_builtin: bool,
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes. `language` is the catalog's code."""

    def say(message: Message) -> str:
        return message.words(catalog)

    solutions = [solution for solution, _report in judged]
    same_as, pages = [", ".join(names) for names in same_code(solutions)], page_names(solutions)
    yield MARKS_XLSX, marks_xlsx(judged, same_as, pages, say)
    yield MARKS_CSV, rows.marks_csv([rows.row(*each) for each in judged], same_as, pages, say)
    by_page: dict[str, list[tuple[Solution, Report]]] = {}
    for name, each in zip(pages, judged, strict=True):
        by_page.setdefault(name, []).append(each)
    writer = _Writer(say, is_builtin)
    for name, attempts in by_page.items():
        body = "\n".join(part for each in attempts for part in writer.attempt(*each))
        page = _PAGE.format(language=language, title=escape(_title(attempts[0][0])), body=body)
        yield name, page.encode(errors="replace")


def page_names(solutions: Sequence[Solution]) -> list[str]:
    """The file name of each solution's page. Only the solutions of one `person` share one."""
    names: dict[str | int, str] = {}  # by the person, or else by the solution's index
    keys, taken = [each.person or at for at, each in enumerate(solutions)], set[str]()
    # By file, so that a page keeps its name however the table is sorted.
    for key, solution in sorted(zip(keys, solutions, strict=True), key=lambda each: each[1].file):
        if key not in names:
            names[key] = file_names.unique(file_names.portable(_title(solution)), taken)
    return [f"{names[key]}.html" for key in keys]


def code_files(solutions: Sequence[Solution]) -> Iterator[tuple[str, bytes]]:
    """The path and bytes of each source. Each solution has a folder, named after its student."""
    taken = set[str]()
    for solution in solutions:
        if not solution.text:
            continue
        main = solution.name or _base_name(solution)
        folder = file_names.unique(
            file_names.portable((solution.student or main).strip(".")), taken
        )
        others = [
            (f"{dirname(main)}/{part.path}", part.text, part.encoding) for part in solution.parts
        ]
        for path, text, encoding in [(main, solution.text, solution.encoding), *others]:
            # From a root, ".." cannot lead out of the folder.
            inside = normpath("/" + path.lstrip("/"))
            yield f"code/{folder}{inside}", text.encode(encoding, errors="replace")


def _base_name(solution: Solution) -> str:
    return re.split(r"[/\\]", solution.file)[-1]


def _title(solution: Solution) -> str:
    return solution.student or _base_name(solution)


class _Writer:
    def __init__(self, say: Say, is_builtin: bool) -> None:
        self._say, self._is_builtin = say, is_builtin

    def attempt(self, solution: Solution, report: Report) -> Iterator[str]:
        if score := rows.out_of(report):
            yield self._tag('h2 class="score"', _("Score: {score}", score=score))
        title = _("{verdict} ({problem})", verdict=report.title, problem=report.label)
        yield self._tag(
            f'h2 class="{report.verdict.value}"', title if report.label else report.title
        )
        if solution.name:
            yield self._tag("small", solution.name)
        yield self._tag("p", report.cause)
        if report.hint:
            yield self._tag("p", _("Hint: {hint}", hint=report.hint.words))
        if report.question:
            yield self._tag(
                "p",
                _(
                    "There is no mark until this is answered: {question}",
                    question=report.question.words,
                ),
            )
        yield from self._scores(report)
        if report.notes:
            yield f"<p>{self._tag('small', ' '.join(map(self._say, report.notes)))}</p>"
        if report.failing:
            yield from self._failing(report, report.failing)
        if report.log and report.verdict is not Verdict.NOT_JUDGED:  # then it may be the jury's
            yield self._text(_("Log"), report.log)
        if solution.text:
            yield self._tag("h3", _("Your solution"))
            yield f"<ol>{''.join(self._code(solution.text, report))}</ol>"
        for part in solution.parts:
            yield self._text(part.path, part.text)

    def _scores(self, report: Report) -> Iterator[str]:
        if report.passed is None:
            return
        yield self._tag(
            "h3", _("{passed} of {total} passed", passed=report.passed, total=report.total)
        )
        yield "<table>"
        for score in report.scores:
            left = ngettext("{count} test not run", "{count} tests not run", score.not_run)
            cells: list[Words] = [f"{score.passed}/{score.total}", left if score.not_run else ""]
            if report.max_score is not None:
                passed = _("{passed} of {total} passed", passed=score.passed, total=score.total)
                cells[:1] = [rows.out_of(score), passed]
            shown = "".join(self._tag("td", cell) for cell in cells)
            yield f"<tr>{self._tag('th', score.title)}{shown}</tr>"
        yield "</table>"

    def _failing(self, report: Report, failing: Failing) -> Iterator[str]:
        given = [self._text(_("Failing input"), failing.input)]
        if drawn := drawing(report, is_builtin=self._is_builtin):
            title, captions = self._tag("h3", _("Map")), (self._tag("p", c) for c in drawn.captions)
            given.append(f"<div>{title}{drawn.svg}{''.join(captions)}</div>")
        expected = self._text(_("Expected"), failing.expected)
        for pair in (given, [expected, self._text(_("Your output"), failing.actual)]):
            yield f"<section>{''.join(pair)}</section>"

    def _code(self, source: str, report: Report) -> Iterator[str]:
        blamed: dict[int | None, Message] = {blame.line: blame.words for blame in report.blames}
        if report.hint:
            blamed.setdefault(report.hint.line, report.hint.words)
        for number, line in enumerate(re.split(r"\r\n|\r|\n", source.rstrip()), 1):
            if words := blamed.get(number):
                yield f"<li>{self._tag('mark', line)}{self._tag('b', words)}</li>"
            else:
                yield self._tag("li", line or " ")

    def _text(self, title: Words, text: str) -> str:
        shown = self._tag("pre", f"\n{text[:_LONGEST_TEXT]}")  # HTML drops a first line feed
        if len(text) > _LONGEST_TEXT:
            shown += self._tag("small", _("Only its start is shown."))
        return f"<div>{self._tag('h3', title)}{shown}</div>"

    def _tag(self, opening: str, words: Words) -> str:
        text = words if isinstance(words, str) else self._say(words)
        return f"<{opening}>{escape(text, quote=False)}</{opening.split()[0]}>"
