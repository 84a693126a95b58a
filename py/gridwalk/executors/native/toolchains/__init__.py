"""Turns a source into a command, with the machine's own compilers and as contests do.

tools    finding a compiler, and running it within limits
native   C and C++
java     Java
scripts  Python and JavaScript
shell    a program with its own `build` and `run` scripts

Each language has a function from a `Source` to a command, which raises `BuildFailed` if it fails.
A failure is the program's fault only if the same toolchain can build a trivial program.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

from gridwalk.executors.native import sandbox, sandbox_view
from gridwalk.executors.native.toolchains import java, native, scripts, shell
from gridwalk.executors.native.toolchains.tools import BuildFailed, Source
from gridwalk.messages import _
from gridwalk.programs.languages import Language

_BUILDERS: dict[Language, Callable[[Source], list[str]]] = {
    Language.C: native.build_c,
    Language.CPP: native.build_cpp,
    Language.JAVA: java.build,
    Language.PYTHON: scripts.build_python,
    Language.JAVASCRIPT: scripts.build_javascript,
    Language.SHELL: shell.build,
}

# Each needs the language's library, which a half-installed toolchain may lack.
# untranslated: code
_TRIVIAL = {
    Language.C: '#include <stdio.h>\nint main() { puts(""); }',
    Language.CPP: "#include <cstdio>\n#include <new>\nint main() { operator new(1); }",
    Language.JAVA: "class Main { public static void main(String[] a) {} }",
    Language.PYTHON: "pass",
    Language.JAVASCRIPT: "0;",
}


def build(language: Language, source: Source) -> list[str]:
    """The command that runs it. Raises BuildFailed, with a reason if the machine is at fault."""
    try:
        return _BUILDERS[language](source)
    except BuildFailed as error:
        if not error.built.unsupported_reason and language in _TRIVIAL:
            _check_toolchain(language, source)
        raise


def _check_toolchain(language: Language, failed: Source) -> None:
    folder = Path(mkdtemp(prefix=".", dir=failed.folder))
    try:
        _BUILDERS[language](failed._replace(text=_TRIVIAL[language], others=[], folder=folder))
    except BuildFailed as error:
        words = _(
            "the tools for {language} here cannot build even a trivial program; install them again",
            language=language.title,
        )
        if sandbox.is_on():
            words = _(
                "the tools for {language} cannot build even a trivial program in the sandbox; if "
                "they work outside it, list the folders that they need in {variable}, or use "
                "--no-sandbox",
                language=language.title,
                variable=sandbox_view.SHOW,
            )
        raise BuildFailed(error.built.log, error.built.unsupported_reason or words) from None
