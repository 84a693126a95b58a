"""Keeps marks true while the page judges several solutions at once, each in a lane.

The page has only a wall clock, and a lane slows the others down. So nothing is timed in company
that could change a mark. A lane can go *alone*: the page then holds all the others back.
"""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from weakref import WeakSet

from gridwalk.judge.limits import Timing, pace
from gridwalk.judge.task import Task
from gridwalk.judge.tester import true_ending
from gridwalk.programs.requests import (
    Build,
    Built,
    Ending,
    Job,
    Limitation,
    Run,
    Steps,
    building_once,
)

_NOISE = 1.25  # two measurements of the same machine's pace may differ by this factor


class Company:
    """What the lanes share."""

    def __init__(self, measure_pace: Callable[[], float] = pace) -> None:
        self.lanes: dict[int, Lane] = {}  # those that are at work, by number
        self.measure_pace = measure_pace
        self.pace = 1.0
        self.prepared = WeakSet[Task]()

    def join(self, number: int) -> "Lane":
        for other in self.lanes.values():
            other.had_company = True
        self.lanes[number] = Lane(self)
        return self.lanes[number]


class Lane:
    """Lasts for one judging."""

    def __init__(self, company: Company) -> None:
        self.is_alone = False
        self.preparing: Task | None = None
        self.had_company = False  # at any time since its latest request
        self.held_back = 0.0  # seconds, by lanes that were alone
        self._company = company

    def pace(self) -> float:
        """In company the machine seems slower than it is, which would stretch the limit and let a
        slow solution pass. So there a measurement can only lower the pace."""
        company = self._company
        measured = company.measure_pace()
        if self.is_alone:
            if measured > _NOISE * company.pace:
                company.pace = measured
        elif len(company.lanes) == 1 or measured < company.pace:
            company.pace = measured
        return company.pace

    def clock(self) -> float:
        """Stands still while the lane is held back, so that it keeps its time for shrinking."""
        return monotonic() - self.held_back

    def prepare(self, task: Task, timing: Timing) -> Steps[None]:
        """The first lane to meet a task does, alone, what the task remembers for the whole class:
        it makes the generated tests, and times the references."""
        company = self._company
        if task in company.prepared or task in [each.preparing for each in company.lanes.values()]:
            return
        self.is_alone, self.preparing = True, task
        yield from building_once(task.prepare(timing))
        self.is_alone, self.preparing = False, None
        company.prepared.add(task)

    def confirming(self, steps: Steps[None]) -> Steps[None]:
        """The same steps, but a run that the company may have spoilt is made again. The lane then
        stays alone, since a slow solution will be slow again.

        The judge wants to see a time-out twice. If it has just been seen both in company and alone,
        a third run would only keep the others waiting.
        """
        with suppress(StopIteration):
            request = next(steps)
            while True:
                self.had_company = len(self._company.lanes) > 1
                reply = yield from self._ask(request)
                if self.had_company and not self.is_alone and _may_be_spoilt(request, reply):
                    self.is_alone = True
                    spoilt, in_company = request, reply
                    reply = yield from self._ask(spoilt)
                    request = steps.send(reply)
                    if request == spoilt and _may_be_spoilt(spoilt, reply):
                        request = steps.send(in_company)
                else:
                    request = steps.send(reply)

    def _ask(self, request: Build | Job) -> Steps[Built | Run]:
        started = self.clock()
        reply: Built | Run = yield request
        for other in self._company.lanes.values():
            if self.is_alone and other is not self:
                other.held_back += max(0, self.clock() - started)
        return reply


def _may_be_spoilt(request: Build | Job, reply: Built | Run) -> bool:
    """Did it run out of time, or did the browser run out of memory?"""
    if not isinstance(request, Job) or not isinstance(reply, Run):
        return False
    has_died = reply.ending is Ending.UNSUPPORTED and reply.detail == Limitation.DIED.value
    return has_died or true_ending(request, reply) in (Ending.TIME, Ending.WAITING)
