"""A package's solutions, each in the folder of the verdict that it must get."""

from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

from gridwalk.export.module_sources import source
from gridwalk.grids import GridProblem
from gridwalk.grids.common.wrong import Wrong
from gridwalk.judge.verdicts import Verdict

_FOLDERS = {
    Verdict.WRONG_ANSWER: "wrong_answer",
    Verdict.TIME_LIMIT: "time_limit_exceeded",
    Verdict.RUNTIME_ERROR: "run_time_error",
}
_SHEBANG = "#!/usr/bin/env python3\n"  # untranslated: or a judge may take it for Python 2


def texts(problem: GridProblem) -> dict[str, str]:
    """Only plain.py is needed: plain.cpp and wrong.py are taken if the problem has them."""
    plain = source(f"{problem.package}.plain").text
    found = {"submissions/accepted/plain.py": _SHEBANG + plain}
    with suppress(FileNotFoundError):
        found["submissions/accepted/plain.cpp"] = problem.file("plain.cpp")
    if find_spec(f"{problem.package}.wrong"):
        for wrong in import_module(f"{problem.package}.wrong").WRONG:
            folder = _FOLDERS[Verdict(wrong.verdict)]
            found[f"submissions/{folder}/{wrong.name}.py"] = _SHEBANG + _edited(plain, wrong)
    return found


def _edited(plain: str, wrong: Wrong) -> str:
    """plain.py with the edits that make it wrong, and a docstring that describes the mistake."""
    code = plain.split('"""', 2)[2]
    for old, new in wrong.edits.items():
        assert code.count(old) == 1, f"{wrong.name}: plain.py must hold {old!r} once"
        code = code.replace(old, new)
    return f'"""{wrong.mistake}"""{code}'
