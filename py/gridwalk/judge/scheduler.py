"""Decides what an executor does next, and how much of it at once.

    scheduler = Scheduler(judge.steps(), slots=4)
    while True:
        for number, request in scheduler.orders():
            ...  # start on it
        if scheduler.is_done:
            break
        scheduler.reply(*...)  # the number and the reply of any order that has finished

To stop, drop the scheduler and end whatever is running. The same goes when it is done, since work
that was begun ahead may still be running then.

A free slot goes to a request that waits, or else to the next item of the outermost batch: in a
class, another solution comes before a second test of the same one. A job that must run alone waits
until there is nothing else to do.
"""

from collections import deque
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from gridwalk.programs.requests import Build, Built, Job, Run
from gridwalk.programs.steps import Batch, Once, Steps, Task

_T = TypeVar("_T")
_AnyTask = Task[Any]


class Order(NamedTuple):
    number: int
    request: Build | Job


class Scheduler(Generic[_T]):
    def __init__(self, steps: Steps[_T], slots: int, runs_per_build: float = inf) -> None:
        """`runs_per_build` is for an executor that cannot run one program twice at a time."""
        self._main, self._slots, self._runs_per_build = Task(steps), slots, runs_per_build
        self._count = 0  # of the orders so far
        self._shared: dict[Build | Once[Any], _AnyTask] = {}
        # Each task that has begun and not ended has a depth, and is in one of the four below.
        self._depths: dict[_AnyTask, int] = {}
        self._ready = deque[tuple[_AnyTask, object]]()  # with what it is to be sent
        self._awaiting: dict[_AnyTask, _AnyTask] = {}  # another task
        self._queued: dict[_AnyTask, Build | Job] = {}
        self._running: dict[int, tuple[_AnyTask, Build | Job]] = {}
        self._overlapped: set[int] = set()  # the running orders that have not run alone
        self._begin(self._main, 0)

    @property
    def is_done(self) -> bool:
        return self._main.has_ended

    @property
    def result(self) -> _T:
        return self._main.value

    def orders(self) -> list[Order]:
        """What to start now. Raises what the steps raise."""
        orders = []
        while self._advance() and self._has_free_slot():
            if task := self._next_queued():
                orders.append(self._order(task))
            elif not self._work_ahead():
                if not self._running:  # so all that is queued must run alone
                    orders.append(self._order(next(iter(self._queued))))
                break
        if self._main.error:
            raise self._main.error
        return orders

    def reply(self, number: int, reply: Built | Run | Exception) -> None:
        """An exception is raised in the steps that made the request."""
        task, _request = self._running.pop(number)
        if isinstance(reply, Run) and number in self._overlapped:
            reply = reply._replace(ran_in_parallel=True)
        self._overlapped.discard(number)
        self._ready.append((task, reply))

    def _begin(self, task: _AnyTask, depth: int) -> None:
        self._depths[task] = depth
        self._ready.append((task, None))

    def _advance(self) -> bool:
        """Take every task as far as it can go. Is there still work to do?"""
        while self._ready and not self.is_done:
            task, sent = self._ready.popleft()
            if not task.has_ended:
                self._resume(task, sent)
        for task in [task for task in self._depths if task.has_ended]:  # or was cancelled
            del self._depths[task]
            self._queued.pop(task, None)
            self._awaiting.pop(task, None)
        return not self.is_done

    def _resume(self, task: _AnyTask, sent: object) -> None:
        try:
            asked = task.steps.throw(sent) if isinstance(sent, Exception) else task.steps.send(sent)
        except StopIteration as end:
            task.value = end.value
        except Exception as error:
            task.error = error
        else:
            return self._wait(task, asked)
        task.has_ended = True
        for waiter in [waiter for waiter, awaited in self._awaiting.items() if awaited is task]:
            self._wake(waiter, self._awaiting.pop(waiter))

    def _wait(self, task: _AnyTask, asked: Build | Job | _AnyTask | Once[Any]) -> None:
        if isinstance(asked, Job) or (isinstance(asked, Build) and self._shared.get(asked) is task):
            self._queued[task] = asked
            return
        awaited = asked if isinstance(asked, Task) else self._shared_task(asked)
        if awaited.has_ended:
            return self._wake(task, awaited)
        self._awaiting[task] = awaited
        if awaited not in self._depths:
            self._begin(awaited, self._depths[task] + 1)

    def _shared_task(self, work: Build | Once[Any]) -> _AnyTask:
        if work not in self._shared:
            self._shared[work] = Task(work.start() if isinstance(work, Once) else _building(work))
        return self._shared[work]

    def _wake(self, waiter: _AnyTask, ended: _AnyTask) -> None:
        self._ready.append((waiter, ended.error or ended.value))

    def _has_free_slot(self) -> bool:
        requests = [request for _task, request in self._running.values()]
        return len(requests) < self._slots and not any(map(_is_alone, requests))

    def _next_queued(self) -> _AnyTask | None:
        busy = [job.build for _task, job in self._running.values() if isinstance(job, Job)]
        for task, request in self._queued.items():
            if isinstance(request, Build):
                return task
            if not request.is_alone and busy.count(request.build) < self._runs_per_build:
                return task
        return None

    def _order(self, task: _AnyTask) -> Order:
        self._count += 1
        request = self._queued.pop(task)
        self._running[self._count] = task, request
        if len(self._running) > 1:
            self._overlapped.update(self._running)
        return Order(self._count, request)

    def _work_ahead(self) -> bool:
        """Begin one more item of a batch whose results are awaited. Was there one?"""
        for awaited in sorted(self._awaiting.values(), key=self._depths.__getitem__):
            batch = awaited.batch
            if batch and self._has_room(batch) and (task := batch.begin_next()):
                self._begin(task, self._depths[awaited])
                return True
        return False

    def _has_room(self, batch: Batch[Any]) -> bool:
        """An item that waits to run alone would wait for ever, if the others went on."""
        unfinished = [task for task in self._depths if task.batch is batch]
        is_held = any(_is_alone(self._queued.get(task)) for task in unfinished)
        return len(unfinished) <= self._slots and not is_held


def _building(build: Build) -> Steps[Built]:
    built: Built = yield build
    return built


def _is_alone(request: Build | Job | None) -> bool:
    return isinstance(request, Job) and request.is_alone
