"""Gives a program's longs and sizes the 64 bits that they have at a contest, by rewriting it.

The library keeps its 32 bits, so a size is widened where the program receives it. The words that
are written here are defined in <gridwalk/wide.h>.
"""

import re

from gridwalk.executors.browser.clang import rewriting

_LONG = re.compile(r"\blong\b")
_LONG_NUMBER = re.compile(r"(?:0x[\da-f']+|[\d']+)(?:u?l|lu)", re.IGNORECASE)
_LONG_BUILTIN = re.compile(r"__builtin_(?:clz|ctz|ffs|parity|popcount)l")
_WIDER = {
    "LONG_MAX": "LLONG_MAX",
    "LONG_MIN": "LLONG_MIN",
    "ULONG_MAX": "ULLONG_MAX",
    "atol": "atoll",
    "labs": "llabs",
    "lround": "llround",
    "stol": "stoll",
    "stoul": "stoull",
    "strtol": "strtoll",
    "strtoul": "strtoull",
}

# A template's parameters are matched only to be left alone: N in array<T, N> must keep its type.
_SIZE_NAME = re.compile(
    r"\btemplate\s*<[^<>]*>|\busing\s+std::size_t"
    r"|(?P<type>(?:(?:\bstd)?::)?\bsize_t\b"
    r"|\b(?:typename )?(?:(?:decltype\(\w+\)|\w+(?:<[\w ,:<>*]*>)?)::)+size_type\b)"
    r"|(?P<strlen>(?:(?:\bstd)?::)?\bstrlen(?=\s*\())|(?P<most>\bSIZE_MAX\b)"
)
_SIZE_NAMES = {"type": "$ize_t", "strlen": "$trlen", "most": "(~0ULL)"}
_SIZE_MEMBER = re.compile(
    r"(?:\.|->)\s*(?:size|length|count|capacity|r?find|find_(?:first|last)(?:_not)?_of)\s*\("
    r"|(?:\.|->|::)\s*npos\b"
)
_POSTFIX = re.compile(r"\s*(?:[.(\[]|->|\+\+|--)")
# A cast, and the variable after it whose member is called: `(long long) rows[i]`.
_CAST_VARIABLE = re.compile(r"\)\s*(\w+(?:\[[^][]*\]|(?:\.|->|::)\w+)*)\Z")
_LONGEST_VARIABLE = 200  # characters
# Where a size of 32 bits can show: it may go below zero, or be npos.
_SIZE_BELOW_ZERO = re.compile(r"\b(?:size|length|strlen)\s*\([^()]*\)\s*-|\.r?find\w*\s*\(")


def with_wide_longs(sources: dict[str, str]) -> dict[str, str]:
    """A program's files are unchanged if it defines the word `long` itself."""
    if any(re.search(r"#\s*define\s+long\b", source) for source in sources.values()):
        return sources
    return {path: rewriting.replace_tokens(source, _wider) for path, source in sources.items()}


def with_wide_sizes(sources: dict[str, str], is_cpp: bool) -> dict[str, str]:
    sources = {path: _with_wide_names(source) for path, source in sources.items()}
    return {path: _with_wide_members(text) if is_cpp else text for path, text in sources.items()}


def restored(printed: bytes) -> bytes:
    """What a program printed, without our changes: assert and debugging macros quote its code."""
    plain = printed.replace(b"->*$wide ", b"").replace(b"->*$wide", b"")
    return plain.replace(b"$ize_t", b"size_t").replace(b"$trlen", b"strlen")


def line_of_risky_size(source: str) -> int | None:
    """The first line on which a size of 32 bits could reach a variable of 64 with a wrong value."""
    code = rewriting.code(source)
    found = re.search(r"\b(?:long|u?int64_t)\b", code) and _SIZE_BELOW_ZERO.search(code)
    return code.count("\n", 0, found.start()) + 1 if found else None


def _wider(token: str) -> str:
    if rewriting.is_text(token):
        return token
    if len(_LONG.findall(token)) == 1 and "double" not in token:
        return _LONG.sub("l0ng", token)
    if _LONG_NUMBER.fullmatch(token) or _LONG_BUILTIN.fullmatch(token):
        return re.sub(r"[lL](?=[uU]?$)", r"\g<0>\g<0>", token)
    name = token.removeprefix("std::")
    return token.replace(name, _WIDER.get(name, name))


def _with_wide_names(source: str) -> str:
    names = _SIZE_NAME.finditer(rewriting.code(source))
    edits = [(*name.span(), _SIZE_NAMES[name.lastgroup]) for name in names if name.lastgroup]
    return rewriting.edited(source, edits)


def _with_wide_members(source: str) -> str:
    """`v.size()` becomes `v.size()->*$wide`. Only a cast or a sign binds tighter than that."""
    code, edits = rewriting.code(source), []
    closing = rewriting.closing_parentheses(code)
    for member in _SIZE_MEMBER.finditer(code):
        end = closing.get(member.end() - 1) if member[0].endswith("(") else member.end()
        if end is None or _POSTFIX.match(code, end):
            continue
        nearby = max(0, member.start() - _LONGEST_VARIABLE)
        cast = _CAST_VARIABLE.search(code, nearby, member.start())
        if cast and not cast[1].startswith("template"):
            edits += [(cast.start(1), cast.start(1), "("), (end, end, "->*$wide)")]
        else:
            edits.append((end, end, "->*$wide "))
    return rewriting.edited(source, edits)
