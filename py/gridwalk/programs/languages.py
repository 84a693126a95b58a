"""The languages that the judge knows, and how to tell one from a name or from the code."""

import re
from enum import Enum


class Language(Enum):
    """The values are public: programs read them."""

    C = "c"
    CPP = "cpp"
    JAVA = "java"
    PYTHON = "python"
    JAVASCRIPT = "javascript"
    SHELL = "shell"  # only for a program of the jury's that has `build` and `run` scripts

    @property
    def title(self) -> str:
        return {"cpp": "C++", "javascript": "JavaScript"}.get(self.value, self.value.title())


SUFFIXES = {
    Language.C: ("c",),
    Language.CPP: ("cpp", "cc", "cxx", "c++", "cp"),
    Language.JAVA: ("java",),
    Language.PYTHON: ("py", "py3"),
    Language.JAVASCRIPT: ("js", "cjs", "mjs"),
}

# What each language has and the others lack. C is what includes headers and shows no C++.
_SIGNS = {
    Language.CPP: r"^\s*#\s*include\s*<[\w/+]+>|bits/std|\busing\s+namespace\b|\bstd::"
    r"|^\s*template\s*<|\busing\s+\w+\s*=|^\s*namespace\s+\w+\s*\{",
    Language.C: r"^\s*#\s*include\s*[<\"]|^\s*(?:int|signed|void)\s+main\s*\(",
    Language.JAVA: r"^\s*(?:import\s+java\.|package\s+[\w.]+;)"
    r"|\bstatic\s+(?:public\s+)?void\s+main\b|\bSystem\.(?:in|out)\b",
    Language.JAVASCRIPT: r"\brequire\s*\(\s*['\"`]|\bconsole\.log\b|\bprocess\.std(?:in|out)\b"
    r"|^\s*(?:const|let)\s+[\w\[{].*=|^import\s.*\sfrom\s+['\"]",
    Language.PYTHON: r"^(?:import\s+\w+(?:\s*,\s*\w+)*\s*(?:$|#|as\b)|from\s+[\w.]+\s+import\b)"
    r"|^\s*(?:def|for|while|if|elif|class)\s.*:\s*(?:#.*)?$|^\s*print\s*\(.*\)\s*$|=.*\binput\(\)",
}
_C_COMMENT = re.compile(r"//.*|/\*[\s\S]*?(?:\*/|\Z)")
_PYTHON_COMMENT = re.compile(r"#.*|(\"{3}|'{3})[\s\S]*?(?:\1|\Z)")  # or a docstring
_LONGEST_LINE = 300  # of what is searched for signs, which keeps the search linear


def by_suffix(name: str) -> Language | None:
    stem, _, suffix = name.rpartition(".")
    found = (language for language, ends in SUFFIXES.items() if suffix.lower() in ends)
    return next(found, None) if stem else None


def by_code(source: str) -> Language | None:
    """The language whose signs are on the most lines, if any line has one."""
    lines = [line[:_LONGEST_LINE].rstrip() for line in source.splitlines()]
    votes = {
        language: sum(bool(re.search(sign, line)) for line in lines)
        for language, sign in _SIGNS.items()
    }
    is_cpp = votes[Language.CPP] > 0
    votes[Language.CPP if is_cpp else Language.C] += votes.pop(
        Language.C if is_cpp else Language.CPP
    )
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] else None


def without_comments(source: str, language: Language | None) -> str:
    """Roughly: a string that holds the sign of a comment is cut too."""
    return (_PYTHON_COMMENT if language is Language.PYTHON else _C_COMMENT).sub("", source)


def guess(source: str) -> Language:
    """Like by_code, but it always names a language."""
    return by_code(source) or (Language.CPP if "{" in source and ";" in source else Language.PYTHON)
