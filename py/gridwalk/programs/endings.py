"""How a run has really ended, and that in words."""

from gridwalk.messages import Message, _
from gridwalk.programs import logs
from gridwalk.programs.requests import Ending, Job, Limitation, Run
from gridwalk.programs.steps import Steps

_LIMITATIONS = {
    Limitation.STACK: _("it recurses deeper than a browser's stack allows"),
    Limitation.THROW: _("it throws an exception, which C++ in a browser cannot catch"),
    Limitation.NARROW: _("it may need a long of 64 bits, and a browser's has 32"),
    Limitation.PROCESS: _("it needs real threads or processes, which a browser does not offer"),
    Limitation.RESERVED: _(
        "it reserves more memory than the limit, and a browser cannot tell how much of it is used"
    ),
    Limitation.DIED: _("the sandbox stopped while it ran"),
    Limitation.DISK: _("the disk that holds temporary files is full"),
}


def run_job(job: Job) -> Steps[Run]:
    """A run can pass a limit and end by itself before its executor stops it. That is told here."""
    run: Run = yield job
    if run.ending not in (Ending.EXITED, Ending.KILLED):
        return run
    has_failed = run.ending is Ending.KILLED or run.code != 0
    if (run.memory or 0) > job.memory or (has_failed and logs.is_out_of_memory(run.stderr)):
        return run if job.build.sanitized else run._replace(ending=Ending.MEMORY)
    return run._replace(ending=Ending.TIME) if run.seconds > job.seconds else run


def needs_quiet_rerun(run: Run) -> bool:
    """May other work have cost it its time, or the browser its memory?"""
    is_late = run.ending in (Ending.TIME, Ending.WAITING)
    return run.ran_in_parallel and (is_late or run.detail == Limitation.DIED.value)


def why_failed(job: Job, run: Run) -> Message:
    if run.ending is Ending.MEMORY:
        return _("it needs more than {memory} MB", memory=job.memory >> 20)
    if run.ending is Ending.TIME:
        return _("it takes more than {seconds} s", seconds=plain(job.seconds))
    if run.ending is Ending.WAITING:
        seconds = plain(job.wall_seconds)
        return _("it was still asleep or waiting after {seconds} s", seconds=seconds)
    if run.ending is Ending.OUTPUT:
        return _("it prints far more than any right answer holds")
    if run.ending in (Ending.UNSUPPORTED, Ending.FAILED):
        return _LIMITATIONS[Limitation(run.detail)]
    if run.detail == Limitation.STACK.value:
        return _("it runs out of stack on a tiny input: does its recursion never end?")
    if crash := logs.crash(run.stderr):
        return crash
    if run.ending is Ending.KILLED:
        return _("it crashed: {signal}", signal=run.detail)
    return _("it ended with exit code {code}", code=run.code)


def plain(seconds: float) -> int | float:
    """1 for 1.0."""
    return int(seconds) if seconds == int(seconds) else seconds
