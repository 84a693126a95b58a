"""How the page's clang, a compiler for 32-bit WebAssembly, stands in for GCC on a 64-bit judge."""

from typing import TypedDict

from gridwalk.executors.browser.clang.attempts import Attempt, Compiled, attempts
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Built


class ClangStep(TypedDict, total=False):
    """What to try next, or else how the build has ended."""

    attempt: Attempt
    built: Built


class Clang:
    def clang_step(
        self,
        language: Language,
        source: str,
        encoding: str,
        others: dict[str, bytes],
        defines: list[str],
        zeroed: bool,
        tried: list[Compiled],
    ) -> ClangStep:
        """`others` are the program's other files. `tried` tells how each earlier attempt went."""
        steps = attempts(Language(language), source, others, defines, zeroed, encoding)
        try:
            attempt = next(steps)
            for compiled in tried:
                attempt = steps.send(compiled)
        except StopIteration as end:
            return {"built": end.value}
        return {"attempt": attempt}
