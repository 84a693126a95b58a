"""Each kind of input in docs/solving.md, by example."""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gridwalk
from gridwalk.cli.files import report
from gridwalk.grids.loading import load
from gridwalk.grids.reading.format import MAX_BYTES, MAX_SIDE
from tests.inputs import CAVE, CAVE_OUT, LAKES, LAKES_OUT, MAZE, MAZE_OUT, SEVEN, STAIRCASE
from tests.unit.support import check_any_input, refusal

samples = pytest.mark.parametrize(
    ("text", "output"),
    [(MAZE, MAZE_OUT), (LAKES, LAKES_OUT), (CAVE, CAVE_OUT)],
    ids=["maze", "lakes", "cave"],
)
TWO = "Problem 1: 7\nProblem 2: 18\n"


def grids_of(text):
    return [[list(row) for row in grid.rows()] for grid in load(text).cases]


def without_zero(text):
    return text[:-2] if text.endswith("\n0\n") else text


def reader_notes(result):
    return [note.message for note in result.notes if "declares" not in note.message]


def digits_from(zero):
    return lambda text: text.translate({48 + digit: ord(zero) + digit for digit in range(10)})


def sized(spell):
    def respell(text):
        cases = "".join(f"{len(rows)}\n{spell(rows)}\n" for rows in grids_of(text))
        return cases + text[len(without_zero(text)) :]

    return respell


HARMLESS = {
    **{
        f"line end {end!a}": lambda t, end=end: t.replace("\n", end)
        for end in ("\r", "\r\r\n", "\n\r", "\f", "\v", "\x1e", "\x85", "\u2028", "\u2029")
    },
    **{
        f"space {gap!a}": lambda t, gap=gap: t.replace(" ", gap)
        for gap in ("\u2009", "\u202f", "\u3000", "\u200b", "\u2060 ", "\uff0c", ";", " | ", "\x1f")
    },
    **{
        name: lambda t, name=name: t.encode(name)
        for name in ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")
    },
    "no-break spaces in Latin-1": lambda t: t.replace(" ", "\xa0").encode("latin-1"),
    "DOS end of file": lambda t: t.replace("\n", "\r\n") + "\x1a",
    "DOS end of file on the last line": lambda t: t[:-1] + "\x1a",
    "invisible inside numbers": "\u200d".join,
    "full-width digits": digits_from("０"),
    "Arabic digits": digits_from("٠"),
    "many kinds at once": lambda t: (
        "\u2000\u2001\u2002\u2003\u2004\u2005\u200b\u200c\u200e" + digits_from("０")(t)
    ),
    "indented": lambda t: "".join("\t  " + line for line in t.splitlines(True)),
    "quoted in chat": lambda t: "".join("> " + line for line in t.splitlines(True)),
    "padded by a spreadsheet": lambda t: t.replace(" ", ",").replace("\n", ",,,\r\n"),
    "fence with a language": lambda t: f"```python3\n{t}```",
    "fence on the same lines": lambda t: f"```{t.strip()}```",
    "a string in source code": json.dumps,
    "one line": lambda t: " ".join(t.split()),
    "a grid to a line": sized(lambda rows: " ".join(str(v) for row in rows for v in row)),
    "lists": sized(str),
    "tuples": sized(lambda rows: tuple(map(tuple, rows))),
    "C arrays": sized(lambda rows: str(rows).replace("[", "{").replace("]", "}") + ";"),
    "JSON, a value to a line": sized(lambda rows: json.dumps(rows, indent=2)),
}


@samples
@pytest.mark.parametrize("name", HARMLESS)
def test_harmless_spelling(name, text, output):
    data = HARMLESS[name](text)
    result = gridwalk.solve(data)
    assert (result.output, reader_notes(result)) == (output, [])
    assert load(data).tidy() == text
    assert load(data).breaches()
    check_any_input(data, None)


def counted(text):
    return f"{len(grids_of(text))}\n{text}"


def bare(text):
    return "\n".join("".join(f"{str(row)[1:-1]}\n" for row in rows) for rows in grids_of(text))


def wrapped(text, width):
    lines = [line.split() for line in text.splitlines()]
    return "".join(
        " ".join(w[at : at + width]) + "\n" for w in lines for at in range(0, len(w), width)
    )


def markdown(rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join([lines[0], "|:---" * len(rows[0]) + "|", *lines[1:]])


def c_array(rows, dimensions="[{0}][{0}]"):
    values = str(rows).replace("[", "{").replace("]", "}")
    return f"int grid{len(rows)}{dimensions.format(len(rows))} = {values};\n"


ASSUMED = {
    "a table of input and output": (lambda t, o: f"in\tout\n{t[:-1]}\t{o}", "skipped text"),
    "a table with a third column": (lambda t, o: f"{t[:-1]}\t{o[:-1]}\tRow 2\tis dry", " from "),
    "rows wrapped by a narrow page": (lambda t, o: f"Input\n{wrapped(t, 3)}", "by counting"),
    "a value to a line": (lambda t, o: wrapped(t, 1), "by counting"),
    "headings": (lambda t, o: f"Sample Input 1\n{t}Sample Output 1\n{o}", "skipped text"),
    "headings, no final 0": (lambda t, o: f"Entrada\n{without_zero(t)}Salida\n{o}", "Entrada"),
    "headings on one line": (lambda t, o: f"Input: {' '.join(t.split())}", "Input:"),
    "all of it on one line": (lambda t, o: " ".join(f"Input {t} Output {o}".split()), "Input"),
    "page above": (
        lambda t, o: f"4485\nTitle\n1 s 256 MB 300 150\n2007-04-10\nInput\n{t}",
        '"4485"',
    ),
    "example number": (lambda t, o: f"Example\n1\nInput\n{t}", "Example"),
    "output": (lambda t, o: t + o, "ignored everything"),
    "output, no final 0": (lambda t, o: without_zero(t) + o, "from"),
    "count": (lambda t, o: counted(t), "as the number of cases"),
    "count, no final 0": (lambda t, o: counted(without_zero(t)), "as the number of cases"),
    "count on one line": (lambda t, o: " ".join(counted(t).split()), "as the number of cases"),
    "count and output": (lambda t, o: counted(t) + o, "as the number of cases"),
    "bare grids": (lambda t, o: bare(t), "no size line"),
    "bare grids and output": (lambda t, o: f"{bare(t)}\n{o}", "no size line"),
    "sizes twice": (lambda t, o: re.sub(r"(?m)^(\d+)$", r"\1 \1", t), "written twice"),
    "sizes as 3x3": (lambda t, o: re.sub(r"(?m)^([1-9])$", r"\1x\1", t), "written twice"),
    "sizes as 3 × 3": (lambda t, o: re.sub(r"(?m)^([1-9])$", r"\1 × \1", t), "written twice"),
    "decimals": (lambda t, o: re.sub(r"\d+", r"\g<0>.0", t), "whole numbers"),
    "decimals in CSV": (lambda t, o: re.sub(r"\d+", r"\g<0>.00", t.replace(" ", ",")), "whole"),
    "NumPy's floats": (
        lambda t, o: "\n".join(re.sub(r"(\d+),?", r"\1.", str(g)) for g in grids_of(t)),
        "whole numbers",
    ),
    "Markdown": (lambda t, o: sized(markdown)(t), "Markdown"),
    "Markdown with a header": (
        lambda t, o: sized(lambda g: markdown([["c1"] * len(g), *g]))(t),
        "Markdown",
    ),
    "Markdown with an empty header": (
        lambda t, o: sized(lambda g: markdown([[""] * len(g), *g]))(t),
        "Markdown",
    ),
    "Markdown, no sizes": (lambda t, o: "\n\n".join(map(markdown, grids_of(t))), "Markdown"),
    "C arrays": (lambda t, o: "".join(map(c_array, grids_of(t))), "no size line"),
    "flat C arrays": (
        lambda t, o: "".join(c_array([v for row in g for v in row], "[]") for g in grids_of(t)),
        "no size line",
    ),
    "list of grids": (lambda t, o: json.dumps(grids_of(t)), "no size line"),
    "assignments": (lambda t, o: "\n".join(f"grid = {g}" for g in grids_of(t)), "no size line"),
    **{
        encoding: (lambda t, o, w=word, e=encoding: f"{w} 1\n{t}{w} 2\n{o}".encode(e), "skipped")
        for word, encoding in [
            ("예제 입력", "cp949"),
            ("入力例", "shift_jis"),
            ("入力例", "iso2022_jp"),
            ("输入", "gbk"),
            ("輸入", "big5"),
            ("Пример", "cp1251"),
            ("ПРИМЕР", "cp866"),
            ("Ieşire", "cp1250"),
        ]
    },
}


@samples
@pytest.mark.parametrize("name", ASSUMED)
def test_assumption_is_noted(name, text, output):
    respell, words = ASSUMED[name]
    data = respell(text, output)
    result = gridwalk.solve(data)
    assert result.output == output
    assert any(words in note for note in reader_notes(result))
    assert load(data).tidy() == text


def test_a_final_zero_with_the_output_beside_it_is_not_missed():
    [note] = gridwalk.solve("2\n1 2\n3 4\n0\tProblem 1: 7\n").notes
    assert note.message.endswith("after the final 0")


@samples
@pytest.mark.parametrize("margin", ["    ", "> ", "  > "])
def test_a_margin_changes_no_assumption(margin, text, output):
    for name, (respell, _words) in ASSUMED.items():
        if isinstance(data := respell(text, output), str):
            assert gridwalk.solve(re.sub("(?m)^", margin, data)).output == output, name


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("Case #1:\n2\n1 2\n3 4\nCase #2:\n2\n5 6\n7 7\nCase #3:\n0\n", TWO),
        ("2\nCase 1\n2\n1 2\n3 4\nCase 2\n2\n5 6\n7 7\n", TWO),
        ("2\n2\n1 2\n3 4\n2\n5 6\n7 7\n", TWO),
        ("1\n2\n12\n34\n", SEVEN),
        ("1\n2\n00\n17\n0\n", "Problem 1: 7\n"),
        ("12\n34\n\n56\n77\n", TWO),
        ('["12", "34"]', SEVEN),
        ("np.array([[1, 2], [3, 4]])", SEVEN),
        ('{"n": 2, "grid": [[1, 2], [3, 4]]}', SEVEN),
        ("01\n00\n", "1\n1 1\n2 1\n2 2\n"),
        ("1\n3\n3\n4 4 1\n0 1 1\n1 1 1\n0\n", "Problem 1: 3\nProblem 2: 7\n"),
        ("2 1 2 3 4\n2 5 6 7 7\nend\n", TWO),
        ("0\n", ""),
        ("2\n1\n2\n1\n4\n0\n", "Problem 1: 6\n"),
        ("2\n1\n2\n1\n4\n", "Problem 1: 6\n"),
        ("2 2\n1 4\n", SEVEN),
        ("2 2\n2 2\n2 3\n", SEVEN),
        ("[1, 2, 3, 4]", SEVEN),
        ("[2, 3, 0, 3, 3, 7, 7, 9, 1, 5, 4, 2, 2, 7, 8, 9]", "Problem 1: 26\n"),
        (
            "int a[] = {1, 2, 3, 4};\nint b[] = {5, 6, 7, 7};\nint c[] = {0, 0, 0, 0};\n",
            TWO + "Problem 3: 0\n",
        ),
        ("[1, 2, 3, 4]\n[5, 5, 4, 3, 9, 1, 3, 2, 7]", SEVEN + "Problem 2: 20\n"),
        ("```2 2\n1 2\n3 4\n0```", SEVEN),
        ("```2 2\n0 0\n1 0```", "1\n1 1\n1 2\n2 2\n"),
        ("[2, 5, 4, 3, 1, 0, 3, 2, 7]", "Problem 1: 13\n"),
        ("grid = [5 5 4; 3 9 1; 3 2 7]", "Problem 1: 20\n"),
        ("554 391 327", "Problem 1: 20\n"),
        ("0 1 0 0", "1\n1 1\n2 1\n2 2\n"),
        pytest.param(" ".join(STAIRCASE.replace("\n", "")), "Problem 1: 199\n", id="long line"),
        ("[2, 1, 2, 3, 4, 3, 5, 5, 4, 3, 9, 1, 3, 2, 7, 0, 9]", SEVEN + "Problem 2: 20\n"),
        ("in\tout\n4\n0 1 1 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\t1", "1\n"),
    ],
)
def test_small_inputs_that_could_be_taken_for_something_else(text, output):
    result = gridwalk.solve(text)
    assert result.output == output
    assert result.notes


@pytest.mark.parametrize(
    ("data", "line", "column", "words"),
    [
        ("3\n5 5 4\n3 9\n3 2 7\n0\n", 3, 4, "row 2: found 2 values, expected 3"),
        ("3\n5 5 4\n3 9 1 8\n3 2 7\n0\n", 3, 7, "row 2: found 4 values, expected 3"),
        ("3\n554\n39\n327\n0\n", 3, 3, "row 2: found 2 values, expected 3"),
        ("3\n554\n3O1\n327\n0\n", 3, 2, 'found "O"'),
        ("2\n1\n00\n", 2, 2, "row 1: found 1 value, expected 2"),
        ("2\n001\n01\n2\n50\n40\n0\n", 2, 3, "row 1: found 3 values, expected 2"),
        ("5 5\n3 9 1\n3 2 7\n", 1, 4, "row 1: found 2 values, expected 3"),
        ("3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n", 4, 8, "3 rows, expected 4 for a square grid"),
        ("29 1\n3 4\n", 1, 1, 'found "29"'),
        ("5,NaN,4\n3,9,1\n3,2,7\n", 1, 3, 'found "NaN"'),
        ("[[5,5,null],[3,9,1],[3,2,7]]", 1, 7, 'found "null"'),
        ("1\n3\n000\n00\n050\n", 4, 3, "row 2: found 2 values, expected 3"),
        ("3\n5 5 4\n3 9 1\n0\n", 4, 2, "is a row missing above?"),
        ("2\n1 2\n3 4\n5 6\n0\n", 4, 1, "one more row"),
        ("3\n000\n009\n009\n001\n0\n", 5, 1, "one more row"),
        (LAKES + "0 0 0 0 0 0\n", 8, 1, "one more row"),
        ("1 2 3\n4 5 6\n", 2, 6, "ends after 2 rows, expected 3"),
        ("3\n5 5\n4 3 9 1\n3 2 7\n0\n", 2, 4, "row 1: found 2 values, expected 3"),
        ("3\n5 5\n4\n3 9 1\n3 2 7\n0\n", 2, 4, "row 1: found 2 values, expected 3"),
        ("3\n5 5\n4\n3 O\n1\n3 2\n7\n0\n", 4, 3, 'row 2: found "O"'),
        ("2\n9\n99\n2\n35\n42\n0\n", 2, 2, "row 1: found 1 value, expected 2"),
        ("3\n0 1 1\n0 0 0\n0 0 0\t0\n", 4, 7, "row 3: found 4 values, expected 3"),
        ("2\n11\t15\n0\n", 3, 2, "row 2: found 1 value, expected 2"),
        pytest.param(
            "9 " + "1 " * 81 + "5 " + "1 " * 16 + "0", 1, 200, "17 values", id="100 values"
        ),
        ("2\n™1 1 0 0 ", 2, 1, 'found "™'),
        pytest.param("5 " * 2001**2, 1, 1, "size of 2,001", id="bare line too long"),
        ("3 5 5 4 3 9 1 3 2", 1, 18, "ends after 8 values"),
        ("2 9 9 9 3 7 7 8 6", 1, 18, "ends after 3 values"),
        ("3\n5 5 4\n", 2, 6, "ends after 1 row, expected 3"),
        ("3 5 5 4 3 9 1 3", 1, 16, "ends after 7 values, expected 3 x 3 = 9"),
        ("3\n2\n1 2\n3 4\n", 1, 1, "found 1 case after what looks like a count, expected 3"),
        ("0\n2\n1 2\n3 4\n", 1, 1, "found a size of 0"),
        ("-2\n1 2\n3 4\n", 1, 1, 'found "-2", expected the size'),
        ("2\n14 ab\n14 8\n1\n19\n0\n", 2, 4, 'found "ab"'),
        ("2\nab 2\n3 4\nCase 2\n2\n1 2\n3 4\n0\n", 2, 1, 'found "ab"'),
        ("2\n11 15\n4 108\n0\n", 3, 3, 'found "108"'),
        ("2\n11 15\n 8\n0\n", 3, 3, "found 1 value, expected 2"),
        ("2\n1 2\n3 ²\n0\n", 3, 3, 'found "²"'),
        ("\ufeff2 1 x 3 4 0", 1, 5, 'found "x"'),
        ("😀 input\r\n\r\n2\r\n1\u200b 2\r\n\u200b３\u3000\u200bx\r\n0", 5, 5, 'found "x"'),
        ("2\r1 2\r3 x\r0".encode("utf-16"), 3, 3, 'found "x"'),
        ("[[1, 2],\n [3, x]]", 2, 6, 'found "x"'),
        ("Sample Input\n", 1, 1, "found no numbers"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", 3, 1, "binary file"),
        (gzip.compress(CAVE.encode(), mtime=0), 1, 3, "binary file"),
        (b"PK\x03\x04" + CAVE.encode(), 1, 3, "binary file"),
        (f"{MAX_SIDE + 1}\n1 2\n", 1, 1, "size of 2,001, expected at most 2,000"),
        (f"{MAX_SIDE}\n1 2\n", 2, 4, "found 2 values, expected 2000"),
        pytest.param("9" * 5000, 1, 1, 'a size of "9999', id="more digits than int() takes"),
        pytest.param(("1 " * 2001 + "\n") * 9, 1, 1, "size of 2,001", id="bare grid too wide"),
    ],
)
def test_error_at_its_true_place(data, line, column, words):
    error = refusal(data)
    assert (error.line, error.column) == (line, column)
    assert words in error.message


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("02\n1 2\n3 4\n0\n", [1]),
        ("02\n0 1\n0 0\n", [1]),
        ("2\n1 2\n3 4\n002\n1 02\n3 4\n00\n", [4, 5, 7]),
        ("2\n11 15\n4 8\n01\n19\n1\n019\n0\n", [4, 7]),
        ("2\n1 2\n3 4\n 02\n1 2\n3 4\n0\n", [4]),
        ("02\r\n1 2\r\n3 4\r\n0\r\n", [1]),
        ("2\n02\n34\n0\n", []),  # a packed row
    ],
)
def test_a_leading_zero_is_a_breach_wherever_it_stands(text, lines):
    breaches = load(text).breaches()
    assert [b.line for b in breaches if "leading zero" in str(b.text)] == lines
    assert any("a line of its own" in str(b.text) for b in breaches) == (not lines)


def test_maze_of_one_cell_is_no_count_for_the_next():
    result = gridwalk.solve("1\n19\n19\n" + ("19 " * 19 + "\n") * 19 + "0\n")
    assert (result.output[:14], result.notes) == ("+-+\n| |\n+-+\n0\n", [])


def test_a_later_flat_array_may_be_long():
    text = c_array([1, 2, 3, 4], "[]") + c_array([1] * 300**2, "[]")
    assert gridwalk.solve(text).output == SEVEN + "Problem 2: 599\n"


def test_text_past_the_limit():
    assert "limit of 50 MB" in refusal(" " * (MAX_BYTES + 1)).message


def test_numbers_after_a_zero_on_the_same_line_are_suspect():
    (note,) = gridwalk.solve("2 1 2 3 4 0 5").notes
    assert "a missing or extra value" in note.message


@pytest.mark.parametrize(("cases", "shown"), [(5, 5), (6, 1), (1200, 1)])
def test_many_notes_of_a_kind_are_shown_as_one(cases, shown):
    notes = gridwalk.solve("Next case\n2\n1 2\n3 4\n" * cases + "0\n").notes
    assert [note.line for note in notes] == [1, 5, 9, 13, 17][:shown]
    assert notes[0].message.endswith(f"({cases:,} like this in all)") == (shown == 1)


@pytest.mark.parametrize(
    ("text", "is_doubt"),
    [
        ("2\n1 2\n3 4\n0\n2\n5 5\n5 5\n", True),
        ("2 1 2 3 4 0 5", True),
        ("2 1 2 3 0", True),
        ("2 0 1 4 0 Problem 1: 5", True),
        ("1 0 1 0 0", True),
        ("1\n1\n2\n0 1\n0 0\n", True),
        ("2\n1\n7\n6\n0\n", True),
        ("2\n0 1\n0 0\n0\n", True),
        ("2\n1 2\n3 4\nand 2 5 5\n0\n", True),
        ("2\n1 2\n3 4\n", False),
        ("Sample 1\n2 2\n1.0 2\n3 4\n0\n", False),
        (CAVE + CAVE_OUT, False),
    ],
)
def test_a_note_that_may_mean_a_wrong_answer_looks_different(text, is_doubt, capsys):
    notes = load(text).notes
    assert notes
    assert any(note.is_doubt for note in notes) == is_doubt
    report("-", "note", notes)
    assert (": note: check this: " in capsys.readouterr().err) == is_doubt


def test_a_plain_input_loads_no_module_for_guessing_or_blaming():
    code = f"import sys, gridwalk; gridwalk.solve({CAVE!r}); print(*sys.modules)"
    folder = Path(gridwalk.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    assert "gridwalk.grids.reading.parser" in loaded
    assert not {f"gridwalk.grids.reading.{name}" for name in ("layouts", "labels", "faults")} & {
        *loaded
    }
