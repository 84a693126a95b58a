"""Prepares Python and JavaScript. Building one is checking its syntax."""

import re
import sys
import venv
from contextlib import suppress

from gridwalk.executors.native import process
from gridwalk.executors.native.toolchains.tools import BuildFailed, Workspace, call, find
from gridwalk.messages import _
from gridwalk.programs import logs
from gridwalk.programs.program import GRADER

_NODE_STACK = 64 * 2**20  # bytes; with more, endless recursion would pass the memory limit first
_NODE_ITSELF_MB = 48  # the heap is held below the limit by this, so that garbage never counts

# untranslated: code
_CHECK = (
    "import sys; sys.tracebacklimit = 0; compile(open(f := sys.argv[1], 'rb').read(), f, 'exec')"
)
# untranslated: code
_CREATE = "import venv; venv.create(sys.argv[2], symlinks=sys.platform != 'win32')"

# Its own quotes or a backslash inside the braces, as in f"{" ".join(row)}".
# untranslated: Python's words
_NEWER_F_STRING = re.compile(
    r"""\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}\n])*\1[^{}\n]*\1[^{}\n]*\}"""
    r".*\n.*\nSyntaxError: f-string"
    r"|f-string expression part cannot include a backslash"
)
_MODULE = re.compile(r"^[ \t]*(?:import[\s{*\"']|export\s)", re.MULTILINE)


def build_python(work: Workspace) -> list[str]:
    """It runs in an empty virtual environment, which has the standard library and no Gridwalk.

    PyPy is some versions behind, so what it cannot compile is left to Gridwalk's own Python.
    """
    file = work.save("solution.py")
    is_windows, home = sys.platform == "win32", work.folder / ".venv"
    python = str(home / ("Scripts/python.exe" if is_windows else "bin/python"))
    start = next((str(other) for other in work.others if other.name == GRADER), file)
    command = [python, "-E", "-s", "-X", "utf8", start]
    if work.language.traits.interprets:
        check_and_create = f"{_CHECK}; {_CREATE}"
        try:
            call(work.folder, find(work.language), "-I", "-c", check_and_create, file, str(home))
        except BuildFailed as error:
            if not logs.is_syntax_error(error.built.log):
                raise
        else:
            return command
    venv.create(home, symlinks=not is_windows)
    try:
        call(work.folder, python, "-I", "-S", "-c", _CHECK, file)
    except BuildFailed as error:
        if sys.version_info < (3, 12) and _NEWER_F_STRING.search(error.built.log):
            words = _("its f-string needs Python 3.12, and Gridwalk runs on an older one here")
            raise BuildFailed(error.built.log, words) from None
        raise
    if modules := [str(other) for other in work.others if other.suffix == ".py"]:
        with suppress(BuildFailed):  # so that no run has to compile them; it may not import all
            call(work.folder, python, "-I", "-S", "-m", "compileall", "-q", *modules)
    return command


def build_javascript(work: Workspace) -> list[str]:
    node = find(work.language)
    failures = []
    for suffix in ("mjs",) if _MODULE.search(work.text) else ("cjs", "mjs"):
        file = work.save(f"solution.{suffix}")
        try:
            call(work.folder, node, "--check", file)
        except BuildFailed as error:
            failures.append(error)
        else:
            return [node, *node_options(work.memory), file]
    raise failures[0]


def node_options(memory: int) -> tuple[str, ...]:
    heap = f"--max-old-space-size={max((memory >> 20) - _NODE_ITSELF_MB, 16)}"
    if (stack := process.stack_size(min(memory, _NODE_STACK))) is None:
        return (heap,)
    # Node.js crashes if it is told of more stack than there is, and needs a part for itself.
    return heap, f"--stack-size={stack * 15 // 16 // 1024}"
