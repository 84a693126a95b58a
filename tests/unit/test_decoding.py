"""Files come out as the text that was saved."""

import pytest

from gridwalk.files.decoding import INPUT_ENCODINGS, SHOWN_ENCODINGS, decode
from gridwalk.grids import PROBLEMS

MAZE = PROBLEMS["maze"]
TEXTS = [MAZE.sample(), MAZE.file("sample.out"), MAZE.file("plain.cpp"), "1\n0\n", "// 최단 ș\n"]
MARKED = ["utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", *MARKED])
@pytest.mark.parametrize("encodings", [INPUT_ENCODINGS, SHOWN_ENCODINGS])
def test_unicode(encoding, encodings):
    for text in TEXTS:
        expected = text, encoding.removesuffix("-sig"), encoding in MARKED
        assert decode(text.encode(encoding), encodings) == expected


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("// 최단 경로\nint 똠;", "cp949"),
        ("// 값\n", "cp949"),
        ("1 반/김철수_4485.cpp", "cp949"),
        ("// număr de lacuri pătrate şi drumul în matrice\n", "cp1250"),
        ("Ştefan/lacuri.cpp", "cp1250"),
        ("año", "cp1252"),
        ("짝수", "cp949"),
        ("print('→')", "utf-8"),
        ("// ×\n", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_sources(text, encoding):
    assert decode(text.encode(encoding), SHOWN_ENCODINGS).text == text


@pytest.mark.parametrize(("gap", "encoding"), [("\xa0", "cp1252"), (" \u200b", "utf-8")])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_grid_with_odd_spaces_is_not_taken_for_utf_16(gap, encoding, end):
    text = PROBLEMS["lakes"].sample().replace(" ", gap) + end
    assert decode(text.encode(encoding)) == (text, encoding, False)


@pytest.mark.parametrize("encodings", [INPUT_ENCODINGS, SHOWN_ENCODINGS])
@pytest.mark.parametrize("data", [bytes(range(255)), b"\x81\x90 ", b"\xff\xfe1", b"\0"])
def test_any_bytes_give_some_text(data, encodings):
    assert decode(data, encodings).text
