"""Gets inputs from a generator: a Python one through the recorder, and any other by its seed."""

import json
import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gridwalk.files.decoding import for_program, to_bytes, to_text
from gridwalk.inputs.recorder import REPLIES, SCRIPT, STDOUT, Draw, Reply, Request
from gridwalk.inputs.seeding import SEED_FILE, seeded
from gridwalk.messages import Message, _
from gridwalk.programs import jury
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.languages import Language, without_comments
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Run
from gridwalk.programs.steps import Once, Steps, all_of

_SECONDS = 15  # for one job, which may hold many runs
_OUTPUT_LIMIT = 64 * 2**20
_MAIN = "import os, recorder\nrecorder.main(os.path.dirname(__file__))\n"  # untranslated: a program
_TRIAL_SEEDS = (104_729, 15_485_863, 982_451_653)
# untranslated: code
_READS_ARGUMENTS = re.compile(
    r"(?:\barg[sv]|\b(?:ato|sto|strto)\w+\s*\(\s*\w+)\s*\[\s*\d|\bopt\s*[<(]|\badd_argument\b"
    r"|=\s*sys\.argv"
)
_SEEDS = re.compile(r"(?i:seed)|srand|mt19937|Random\(")


class Generated(NamedTuple):
    text: str
    request: Request  # which gives it again
    record: Sequence[Draw] = ()  # if that was asked for


class Generator:
    def __init__(self, program: JuryProgram, outputs: Sequence[str] = (STDOUT,)) -> None:
        """Its input is the first of the outputs that it writes."""
        self.program, self._outputs = program, list(outputs)
        self.crash: Message | None = None  # the latest
        self.discarded = ""  # the assert that has last failed
        self.seconds = 0.0  # for each run of the latest job
        self._recorder = _with_recorder(program)
        self._has_drawn = False
        self._plain = _with_seeding(program)
        self._takes_seed = Once(self._needs_seed)

    @property
    def is_recorded(self) -> bool:
        """Does it draw from Python's `random`, as far as has been seen?"""
        return self._recorder is not None

    @property
    def as_run(self) -> JuryProgram:
        return self._recorder or self._plain

    def inputs(self, requests: Sequence[Request]) -> Steps[list[Generated]]:
        """Those of the runs that neither crashed nor grew too large. Raises JuryError."""
        if self._recorder:
            found = yield from self._recorded(self._recorder, requests)
            if self._recorder:
                return found
        return (yield from all_of(map(self._seeded, requests)))

    @property
    def lacks_arguments(self) -> bool:
        """Was it given none, though its code reads some for more than a seed?"""
        codes = (without_comments(p.source or "", p.language) for p in self.program.alternatives)
        statements = (statement for code in codes for statement in re.split("[;\n]", code))
        return not self.program.arguments and any(
            _READS_ARGUMENTS.search(each) and not _SEEDS.search(each) for each in statements
        )

    def _needs_seed(self) -> Steps[bool]:
        """One with arguments of its own might take the seed for another, such as a bound. So it
        gets one only if it fails or repeats itself without, and works with it."""
        if not self.program.arguments:
            return True

        def attempt(seed: int, takes_seed: bool) -> Steps[str | None]:
            try:
                return (yield from self._text(seed, takes_seed))
            except JuryError:
                return None

        texts = yield from all_of(attempt(seed, False) for seed in _TRIAL_SEEDS)
        return len(set(texts) - {None}) < 2 and bool((yield from attempt(_TRIAL_SEEDS[0], True)))

    def _arguments(self, seed: int, takes_seed: bool) -> list[str]:
        return [*self.program.arguments, *[str(seed)] * takes_seed]

    def _seeded(self, request: Request) -> Steps[Generated]:
        takes_seed = yield from self._takes_seed.result()
        return Generated((yield from self._text(request["seed"], takes_seed)), request)

    def _text(self, seed: int, takes_seed: bool) -> Steps[str]:
        files = {SEED_FILE: b"%d" % seed} if self._plain != self.program else {}
        arguments = self._arguments(seed, takes_seed)
        run = yield from _run(self._plain, b"", arguments, files, self._outputs)
        self.seconds, written = run.seconds, {**run.files, STDOUT: run.output}
        return _ended(next(filter(None, map(written.get, self._outputs)), b""))

    def _recorded(
        self, recorder: JuryProgram, requests: Sequence[Request]
    ) -> Steps[list[Generated]]:
        takes_seed = yield from self._takes_seed.result()
        whole: list[Request] = [
            {**r, "arguments": self._arguments(r["seed"], takes_seed), "outputs": self._outputs}
            for r in requests
        ]
        try:
            run = yield from _run(recorder, json.dumps(whole).encode(), [], {}, [REPLIES])
            replies: list[Reply] = json.loads(run.files.get(REPLIES, b""))
        except (JuryError, ValueError):
            if self._has_drawn:
                raise JuryError(
                    _("the problem's {name} hangs or crashes", name=self.program.name)
                ) from None
            self._recorder = None  # run by itself, it either works or shows its own error
            return []
        self.seconds = run.seconds / len(requests)
        self._has_drawn = self._has_drawn or any(reply.get("draws") for reply in replies)
        # It may print past sys.stdout, or take its chance from elsewhere.
        if run.output or (not self._has_drawn and any("text" in reply for reply in replies)):
            self._recorder = None
        for reply in replies:
            self.discarded = reply.get("discarded", self.discarded)
        for error in [reply["error"] for reply in replies if "error" in reply][:1]:
            self.crash = _(
                "the problem's {name} failed: {cause}", name=self.program.name, cause=error
            )
        return [
            Generated(
                _ended(to_bytes(reply["text"])),
                request,
                [Draw(*d) for d in reply.get("record", ())],
            )
            for request, reply in zip(requests, replies, strict=False)
            if "text" in reply
        ]


def fixed_input(program: JuryProgram) -> Steps[bytes]:
    """What it prints with exactly its own arguments. Raises JuryError."""
    return for_program((yield from _run(program, b"", program.arguments, {}, [STDOUT])).output)


def _run(
    program: JuryProgram,
    given: bytes,
    arguments: Sequence[str],
    files: dict[str, bytes],
    outputs: Sequence[str],
) -> Steps[Run]:
    job = (yield from jury.job_of(program, given))._replace(
        seconds=_SECONDS,
        wall_seconds=_SECONDS,
        stdout_limit=_OUTPUT_LIMIT,
        write_limit=_OUTPUT_LIMIT,
        arguments=arguments,
        files=files,
        output_files={name: _OUTPUT_LIMIT for name in outputs if name != STDOUT},
    )
    run = yield from jury.run(program, job)
    if run.code:
        raise jury.failure(program, job, run)
    return run


def _with_seeding(generator: JuryProgram) -> JuryProgram:
    """If the changed source does not build, the one that the user wrote is used."""
    changed = filter(None, map(seeded, generator.alternatives))
    return generator._replace(alternatives=(*changed, *generator.alternatives))


def _with_recorder(generator: JuryProgram) -> JuryProgram | None:
    for program in generator.alternatives[:1]:
        if program.language is Language.PYTHON and program.source is not None:
            others = File(SCRIPT, program.data), _recorder_file()
            whole = Program(Language.PYTHON, _MAIN, (*program.others, *others))
            return JuryProgram(f"{generator.name}+recorder", (whole,))
    return None


@cache
def _recorder_file() -> File:
    """As source on the command line, and as bytecode on the page."""
    file = next(f for f in files(__package__).iterdir() if f.name.startswith("recorder.py"))
    return File(file.name, file.read_bytes())


def _ended(output: bytes) -> str:
    return to_text(for_program(output) or b"\n")
