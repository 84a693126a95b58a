"""Reads a sanitizer's first finding in a C or C++ program, and puts it in a student's terms."""

import re

from gridwalk.messages import Message, _
from gridwalk.programs.logs import Blame

_UNDEFINED = re.compile(r"solution\.c(?:pp)?:(\d+):(\d+): runtime error: (.*)")
_ADDRESS = re.compile(r"ERROR: AddressSanitizer: ([\w-]+)")
_FRAME = re.compile(r"^ *#\d+ .*solution\.c(?:pp)?:(\d+)", re.MULTILINE)
_CONTAINER = re.compile(r"/c\+\+/.*Assertion '(?:__\w+ <=? (?:this->)?size|!(?:this->)?empty)\(\)")
_INDEX = re.compile(r"index (-?\d+) out of bounds for type '[^'\[]*\[(\d+)\]")
_SUBSCRIPTS = r"(?:\s*\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\])+"
_LONGEST_LINE = 500


def finding(stderr: str, source: str) -> Blame | None:
    if found := _UNDEFINED.search(stderr):
        line = int(found[1])
        return Blame(line, _undefined(found[3], line, int(found[2]), source))
    if (found := _ADDRESS.search(stderr)) and (frame := _FRAME.search(stderr, found.end())):
        line = int(frame[1])
        if found[1] == "stack-overflow":
            return Blame(line, _("line {line}: the recursion runs out of stack", line=line))
        if _CONTAINER.search(stderr):
            words = _("line {line}: it uses an element that the container does not have", line=line)
            return Blame(line, words)
        words = _("line {line}: it touches memory that is not its own", line=line)
        return Blame(line, words) if found[1] != "ABRT" else None
    return None


def _undefined(what: str, line: int, column: int, source: str) -> Message:
    if found := _INDEX.match(what):
        index, size = int(found[1]), int(found[2])
        if array := _array(source, line, column):
            return _(
                "line {line}: index {index} is outside `{array}`",
                line=line,
                index=index,
                array=array,
            )
        return _(
            "line {line}: index {index} is outside an array of {size}",
            line=line,
            index=index,
            size=size,
        )
    # untranslated: the sanitizer's words
    if what.startswith(("signed integer overflow", "negation of")):
        return _("line {line}: a signed integer overflows", line=line)
    if what.startswith("write past the end"):
        return _(
            "line {line}: it writes past the end of the array that is allocated here", line=line
        )
    if what.startswith("division by zero"):
        return _("line {line}: it divides by zero", line=line)
    if what.startswith("execution reached the end"):
        return _("line {line}: this function ends without returning a value", line=line)
    return _("line {line}: {error}", line=line, error=what)


def _array(source: str, line: int, column: int) -> str | None:
    """The array that is indexed at a place, as it was declared, if that is beyond doubt.

    Clang points at the array's name, and gcc at the closing bracket. Both count bytes.
    """
    text = "".join(source.split("\n")[line - 1 : line])[:_LONGEST_LINE]
    at = len(text.encode()[: column - 1].decode(errors="ignore"))
    uses = list(re.finditer(rf"(?=\b([A-Za-z_]\w*)({_SUBSCRIPTS}))", text))
    named = [use for use in uses if use.start() == at]
    closed = [use for use in uses if text[at : at + 1] == "]" and use.start(2) < at < use.end(2)]
    if not named and not closed:
        return None
    name = (named or closed)[-1][1]
    typed = r"\b(?!return\b|else\b)\w+[ \t]+(?:[\w\[\] +*]{1,200},[ \t]*){0,20}"
    declared = (
        set(re.findall(rf"{typed}{name}({_SUBSCRIPTS})", source)) if len(source) < 10**5 else ()
    )
    return name + "".join(declared).strip() if len(declared) == 1 else name
