"""Gets inputs from a generator: a Python one through the recorder, and any other by its seed."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gridwalk.files.decoding import for_program, to_bytes, to_text
from gridwalk.inputs.recorder import REPLIES, SCRIPT, Draw, Reply, Request
from gridwalk.messages import Message, _
from gridwalk.programs import jury
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.languages import Language
from gridwalk.programs.program import File, Program
from gridwalk.programs.requests import Run
from gridwalk.programs.steps import Steps, all_of

_SECONDS = 15  # for one job, which may hold many runs
_OUTPUT_LIMIT = 64 * 2**20
_MAIN = "import os, recorder\nrecorder.main(os.path.dirname(__file__))\n"  # untranslated: a program


class Generated(NamedTuple):
    text: str
    request: Request  # which gives it again
    record: Sequence[Draw] = ()  # if that was asked for


class Generator:
    def __init__(self, program: JuryProgram) -> None:
        self.program = program
        self.crash: Message | None = None  # the latest
        self.seconds = 0.0  # for each run of the latest job
        self._recorder = _with_recorder(program)
        self._has_drawn = False

    @property
    def is_recorded(self) -> bool:
        """Does it draw from Python's `random`, as far as has been seen?"""
        return self._recorder is not None

    @property
    def as_run(self) -> JuryProgram:
        return self._recorder or self.program

    def inputs(self, requests: Sequence[Request]) -> Steps[list[Generated]]:
        """Those of the runs that neither crashed nor grew too large. Raises JuryError."""
        if self._recorder:
            found = yield from self._recorded(self._recorder, requests)
            if self._recorder:
                return found
        return (yield from all_of(map(self._seeded, requests)))

    def _seeded(self, request: Request) -> Steps[Generated]:
        run = yield from _run(self.program, b"", [*self.program.arguments, str(request["seed"])])
        self.seconds = run.seconds
        return Generated(_ended(run.output), request)

    def _recorded(
        self, recorder: JuryProgram, requests: Sequence[Request]
    ) -> Steps[list[Generated]]:
        try:
            run = yield from _run(recorder, json.dumps(requests).encode(), [])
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


def _run(program: JuryProgram, given: bytes, arguments: Sequence[str]) -> Steps[Run]:
    job = (yield from jury.job_of(program, given))._replace(
        seconds=_SECONDS,
        wall_seconds=_SECONDS,
        stdout_limit=_OUTPUT_LIMIT,
        write_limit=_OUTPUT_LIMIT,
        arguments=arguments,
        output_files={} if arguments else {REPLIES: _OUTPUT_LIMIT},  # only a recorder writes it
    )
    run = yield from jury.run(program, job)
    if run.code:
        raise jury.failure(program, job, run)
    return run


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
