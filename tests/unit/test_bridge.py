"""What crosses from Python to the page, and what Python loads before its first answer."""

import enum
import subprocess
import sys
from typing import NamedTuple, NotRequired, TypedDict

import pytest

from gridwalk.grids import PROBLEMS
from gridwalk.messages import Message, _, ngettext
from gridwalk.page.bridge import plain
from tools import bridge_types
from tools.environment import ROOT

FIRST_ANSWER = """
import sys
from gridwalk.page.bridge import Bridge
bridge = Bridge(print)
assert bridge.solve(sys.stdin.read(), sys.argv[1])["cases"]
print(*sys.modules)
bridge.picture(0)
print(*sys.modules)
bridge.check("1")
print(*sys.modules)
"""
LATER = {"judge", "judging", "generator", "checker", "mistakes", "repairs", "catalog", "cli"}


class Colour(enum.Enum):
    RED = "red"


class Pair(NamedTuple):
    colour: Colour
    words: Message


class Reply(TypedDict):
    pairs: list[Pair]
    line: NotRequired[int | None]


def test_the_pages_types_are_those_of_python():
    assert bridge_types.FILE.read_text("utf-8") == bridge_types.text(), "run: python build.py types"


def test_a_reply_has_the_shape_of_its_type():
    words = _("{place}: no", place=ngettext("row", "rows", 2))
    place = {"id": "row", "values": {"count": 2}, "plural": "rows"}
    sent = {"id": "{place}: no", "values": {"place": place}, "plural": ""}
    assert plain({"pairs": [Pair(Colour.RED, words)]}) == {
        "pairs": [{"colour": "red", "words": sent}]
    }
    typedefs = bridge_types.Typedefs()
    typedefs.to_jsdoc(Reply)
    written = "".join(typedefs.blocks)
    for part in ('{"red"} Colour', "{Message} words", "{Array<Pair>} pairs", "undefined} [line]"):
        assert part in written


def test_a_type_that_cannot_cross_is_refused():
    with pytest.raises(TypeError, match="cannot cross"):
        bridge_types.Typedefs().to_jsdoc(list[set[int]])


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_first_answer_loads_only_what_it_needs(name, is_named):
    command = [sys.executable, "-c", FIRST_ANSWER, name if is_named else ""]
    sample = PROBLEMS[name].sample()
    lines = subprocess.check_output(command, input=sample, text=True, cwd=ROOT / "py").splitlines()
    answered, drawn, checked = (
        {module for module in line.split() if module.startswith("gridwalk")} for line in lines
    )
    assert {module for module in drawn if LATER & set(module.split("."))} == set()
    assert f"gridwalk.grids.{name}.solver" in answered
    assert f"gridwalk.grids.{name}.picture" in drawn - answered
    assert f"gridwalk.grids.{name}.checker" in checked
