"""The columns of the table of languages. A column that an entry leaves out has its default."""

from collections.abc import Mapping
from typing import NamedTuple

from gridwalk.messages import Message


class Locator(NamedTuple):
    """How to ask a tool where it really is, if a version manager's shim stands in for it."""

    arguments: tuple[str, ...]
    rest: str = ""  # of its path, after the part that it prints
    pattern: str = r"^(/.*)"  # finds that part


class Toolchain(NamedTuple):
    """How the command line builds and runs a language.

    A word of a command may hold {tool}, {main} and {binary}, and the word {sources} stands for the
    program's other source files. A language with no `run` has a function in
    executors/native/toolchains, or uses that of the language that it interprets.
    """

    tools: tuple[str, ...] = ()  # names of its compiler or interpreter; the first on PATH is used
    missing: Message | None = None  # says what to install, if the tool's name does not
    # A program that needs the language's library. If it does not build, the machine is at fault.
    trivial: str = ""
    compile: str = ""
    run: str = ""
    compile_variables: Mapping[str, str] = {}  # they may hold {scratch}, a temporary folder
    run_variables: Mapping[str, str] = {}  # they may hold {heap}: most of the memory limit, in MB
    rejection: str = r"(?i)error"  # is in the log if the compiler blames the code
    builds_library: bool = False  # into {scratch}? Then that is done once for a whole class.
    is_cached: bool = True  # is a build slow enough to be kept between commands?
    locator: Locator | None = None
    folders: tuple[str, ...] = ()  # of its installation, that a sandbox shows beside bin and lib


class Traits(NamedTuple):
    """Each text that is matched against code, a name or a log is a regular expression."""

    title: str
    toolchain: Toolchain
    suffixes: tuple[str, ...] = ()  # the usual one first
    # The value of the language that this is a faster interpreter of. A package prefers it.
    interprets: str = ""
    least_memory: int = 0  # bytes; under a lower limit such an interpreter is not used
    allowance: int = 1  # how many times as long it may take, if no limit is stated
    commands: str = ""  # the names of the programs that show a user's own command to be in it

    signs: str = ""  # what its lines have, and those of other languages lack
    sure_sign: str = ""  # a line that settles it
    comment: str = r"//.*|/\*[\s\S]*?(?:\*/|\Z)"
    is_script: bool = False  # does it run from its first line, with no main function?
    is_c_family: bool = False  # does it have headers and undefined behaviour, and so sanitizers?
    imports: str = ""  # its group is the path of another of the program's files,
    import_endings: tuple[str, ...] = ()  # less one of these
    joins_folder: bool = False  # are the files beside it that have no main function parts of it?

    # For logs in a form of their own. Each has the groups `line` and `words`.
    compile_error: str = ""
    crashes: tuple[str, ...] = ()
    missing_library: str = ""  # one of its groups is the name of what a build or a run did not find
    usual_libraries: str = ""  # standard ones, with spaces between; a name close to one is a slip
    out_of_memory: str = ""  # what it prints when an allocation fails
