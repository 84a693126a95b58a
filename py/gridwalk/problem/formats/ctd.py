"""Makes an ordinary Python program of a checktestdata script, which describes a valid input."""

from functools import cache
from importlib.resources import files

from gridwalk.programs.languages import Language
from gridwalk.programs.program import File, Program

_MODULES = ("__init__", "lib", "parser", "tokenizer")

# The package's own command is slower to start, and takes a validator's arguments for file names.
# untranslated: a program
_MAIN = """import os
import sys

from checktestdata.lib import ValidationError
from checktestdata.parser import parse
from checktestdata.tokenizer import tokenize

del sys.argv[1:]
with open(os.path.join(os.path.dirname(__file__), "format.ctd"), "rb") as script:
    parser = parse(tokenize(script.read()))
try:
    exec(parser.python_code(), parser.python_globals())
except ValidationError as error:
    print(error, file=sys.stderr)
    sys.exit(43)
sys.exit(42)
"""


def ctd_program(script: bytes) -> Program:
    """It exits with 42 for a valid input and 43 for an invalid one. A faulty script crashes it."""
    return Program(Language.PYTHON, _MAIN, (File("format.ctd", script), *_library()))


@cache
def _library() -> tuple[File, ...]:
    """As source on the command line, and as bytecode on the page."""
    found = [f for f in files("checktestdata").iterdir() if f.name.partition(".")[0] in _MODULES]
    return tuple(sorted(File(f"checktestdata/{file.name}", file.read_bytes()) for file in found))
