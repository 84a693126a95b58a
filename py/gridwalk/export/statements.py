"""A package's statements, from the messages that the page shows."""

import re
from collections.abc import Iterator, Mapping

from gridwalk.grids import GridProblem
from gridwalk.grids.common.statement import Part, Statement
from gridwalk.messages import Catalog, Message, _

Languages = Mapping[str, Catalog | None]  # by their codes; None is English

_HANGUL = re.compile("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]")
_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "|": r"\textbar{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "`": r"\textasciigrave{}",
        '"': r"\textquotedbl{}",
    }
)
# problemtools typesets with LuaLaTeX, whose own font has Spanish and Romanian letters but
# no Hangul. A statement has no preamble, and naming a font that is missing would stop the build.
# untranslated: LaTeX
_HANGUL_FONT = r"""\ifplastex\else
\def\hangulfont{}
\IfFontExistsTF{UnDotum}{\def\hangulfont{UnDotum}}{}
\IfFontExistsTF{Noto Sans CJK KR}{\def\hangulfont{Noto Sans CJK KR}}{}
\IfFontExistsTF{NanumGothic}{\def\hangulfont{NanumGothic}}{}
\IfStrEq{\hangulfont}{}{\typeout{Warning: no font for Hangul. Install NanumGothic.}}{
  \directlua{luaotfload.add_fallback("hangul", {"\hangulfont:mode=node;"})}
  \setmainfont{Latin Modern Roman}[RawFeature={fallback=hangul}]
  \setsansfont{Latin Modern Sans}[RawFeature={fallback=hangul}]
  \normalfont\sloppy
}
\fi
"""


def texts(problem: GridProblem, languages: Languages) -> dict[str, str]:
    """LaTeX for Kattis, and plain text for DOMjudge, which does not typeset LaTeX."""
    found = {
        f"problem_statement/problem.{code}.tex": _latex(problem.statement, catalog)
        for code, catalog in languages.items()
    }
    plain = "\n\n".join(_plain(problem, catalog) for catalog in languages.values())
    return found | {"problem.txt": plain}


def escaped(text: str) -> str:
    """LaTeX that prints this text, with its pairs of quotes curled."""
    curled = re.sub(r'"([^"]*)"', r"“\1”", " ".join(text.split()))
    return re.sub(r"([-',])(?=\1)", r"\1\\mbox{}", curled.translate(_ESCAPES))  # no ligatures


def _latex(statement: Statement, catalog: Catalog | None) -> str:
    title = statement.title.words(catalog)
    blocks = [
        # untranslated: LaTeX
        f"%% plainproblemname: {title}\n\\problemname{{{escaped(title)}}}",
        f"\\begin{{center}}{escaped(statement.known_as)}\\end{{center}}",
    ]
    for _part, heading, paragraphs in _sections(statement):
        blocks.append(f"\\section*{{{escaped(heading.words(catalog))}}}")
        blocks += [escaped(paragraph.words(catalog)) for paragraph in paragraphs]
    blocks.append(f"\\medskip\\noindent\\emph{{{escaped(statement.credit.words(catalog))}}}")
    text = "\n\n".join(blocks) + "\n"
    return _HANGUL_FONT + text if _HANGUL.search(text) else text


def _plain(problem: GridProblem, catalog: Catalog | None) -> str:
    statement = problem.statement
    blocks = [f"{statement.title.words(catalog)}\n{statement.known_as}"]
    for part, heading, paragraphs in _sections(statement):
        blocks.append(f"== {heading.words(catalog)} ==")
        if part is Part.SAMPLE:
            blocks += [problem.sample().rstrip(), problem.file("sample.out").rstrip()]
        blocks += [paragraph.words(catalog) for paragraph in paragraphs]
    return "\n\n".join([*blocks, statement.credit.words(catalog)]) + "\n"


def _sections(statement: Statement) -> Iterator[tuple[Part, Message, list[Message]]]:
    for part, heading, paragraphs in statement.sections:
        added = []
        if part is Part.INPUT and statement.files:
            words = _(
                "This judge has no files: read standard input in place of {input}, and write to "
                "standard output in place of {output}.",
                input=statement.files[0],
                output=statement.files[1],
            )
            added.append(words)
        yield part, heading, [*paragraphs, *added]
