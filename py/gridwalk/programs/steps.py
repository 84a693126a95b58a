"""How code that needs programs is written.

Such code is a generator. It yields a request, is sent the reply, and in the end returns its result:

    def output_of(job: Job) -> Steps[bytes]:
        run = yield job
        return run.output

It does no I/O, so the same code serves the page and the command line, and can be left at any point.
`judge/scheduler.py` carries it out.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, Generic, TypeVar, Union

from gridwalk.programs.requests import Build, Job

_T = TypeVar("_T")

Steps = Generator[Union[Build, Job, "Task[Any]", "Once[Any]"], Any, _T]


def at_once(result: _T) -> Steps[_T]:
    """Steps that need no program."""
    yield from ()
    return result


def side_by_side(items: Iterable[Steps[_T]]) -> Iterator[Steps[_T]]:
    """The same items in the same order, but idle cores may work ahead on the later ones.

        for steps in side_by_side(map(output_of, jobs)):
            if (yield from steps) != b"OK":
                break

    Results and errors arrive in order, so they do not depend on how many items ran at once. Leaving
    the loop drops the work that was begun ahead. There may be no end to the items, but the iterator
    itself must not raise.
    """
    batch = Batch(iter(items))
    try:
        while batch.begun or batch.begin_next():
            yield batch.begun[0].result()
            batch.begun.popleft()
    finally:
        for task in batch.begun:
            task.cancel()


def all_of(items: Iterable[Steps[_T]]) -> Steps[list[_T]]:
    """The result of each, made side by side."""
    results = []
    for steps in side_by_side(items):
        results.append((yield from steps))
    return results


def meanwhile(main: Steps[_T], builds: Iterable[Steps[Any]]) -> Steps[_T]:
    """The result of `main`. Idle cores start on the builds, and finish what they start."""
    batch = side_by_side([main, *builds])
    result: _T = yield from next(batch)
    return result


class Once(Generic[_T]):
    """Work that is done for the first who needs it, while any others wait for the same result.

    An error is not kept for long, since its cause may pass, as a failed download does.
    """

    def __init__(self, start: Callable[[], Steps[_T]]) -> None:
        self.start = start
        self._results: list[_T] = []  # one, once it is known

    def result(self) -> Steps[_T]:
        if not self._results:
            self._results = [(yield self)]
        return self._results[0]


class Task(Generic[_T]):
    """Steps that the scheduler carries out by themselves. Yielding a task waits for its end."""

    value: _T  # once it has ended without an error

    def __init__(self, steps: Steps[_T], batch: Batch[_T] | None = None) -> None:
        self.steps, self.batch = steps, batch
        self.has_ended = False
        self.error: Exception | None = None

    def result(self) -> Steps[_T]:
        if not self.has_ended:
            yield self
        if self.error:
            raise self.error
        return self.value

    def cancel(self) -> None:
        self.has_ended = True
        self.steps.close()


class Batch(Generic[_T]):
    """The items of one `side_by_side`."""

    def __init__(self, items: Iterator[Steps[_T]]) -> None:
        self._items = items
        self.begun = deque[Task[_T]]()  # until their results have been taken

    def begin_next(self) -> Task[_T] | None:
        if steps := next(self._items, None):
            self.begun.append(Task(steps, self))
            return self.begun[-1]
        return None
