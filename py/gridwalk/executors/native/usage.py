"""What the processes below one have used so far, while they run. POSIX only."""

import os
import re
import stat
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress

from gridwalk.executors.native.launcher import children, proc, status, threads

_TICK = 1 / os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")
_BLOCK = 512  # the unit of st_blocks
_SHARE = re.compile(rb"^Pss: +(\d+) kB", re.MULTILINE)
# A mapping of a file that has no name, as smaps shows it: its inode, and its resident size.
_MAPPED = re.compile(rb"^(?:\S+ ){4}(\d+) .*\(deleted\)\n(?:.*\n)*?Rss: +(\d+) kB", re.MULTILINE)
_MOST_SHARING = 256  # processes; more than that are taken for a fork bomb, and each counts in full


class Usage:
    def __init__(self, root: int, most_memory: int) -> None:
        """Past `most_memory` it stops counting, since a fork bomb can outrun a count."""
        self.seconds = 0.0  # of processor time
        self.memory = 0  # the most resident bytes seen at once
        self.nameless_bytes = 0  # in open files that no folder lists. Only Linux tells.
        self._last_nameless = 0
        self._root, self._most_memory = root, most_memory
        self._delays: dict[str, int] = {}  # nanoseconds, for each thread

    @property
    def queued(self) -> float:
        """Seconds spent ready to run, but waiting for a processor. Only Linux tells."""
        return sum(self._delays.values()) / 1e9

    def measure(self) -> None:
        if sys.platform == "linux":
            seconds, memory = self._from_proc()
        else:
            uses = from_ps(self._root)
            seconds, memory = sum(use[0] for use in uses), sum(use[1] for use in uses)
        self.seconds, self.memory = max(self.seconds, seconds), max(self.memory, memory)

    def _from_proc(self) -> tuple[float, int]:
        seconds, pids = 0.0, children(self._root)
        resident: dict[int, int] = {}  # bytes, for each process
        nameless: dict[int, int] = {}
        for pid in pids:
            if len(resident) > _MOST_SHARING and sum(resident.values()) > self._most_memory:
                break
            if fields := status(pid):
                seconds += sum(map(int, fields[11:15])) * _TICK
                resident[pid] = int(fields[21]) * _PAGE
            tasks = [f"{pid}/task/{thread}" for thread in threads(pid)]
            for task in tasks:
                if times := proc(f"{task}/schedstat").split():
                    self._delays[task] = int(times[1])
            if tasks:  # threads share their files, but the first may have ended
                nameless |= _nameless_files(tasks[-1])
            pids += children(pid)
        unmapped = _unmapped_bytes(nameless, resident) if nameless else 0
        # It must be seen twice, as a program that ends lets go of a mapping before its file.
        self.nameless_bytes, self._last_nameless = min(unmapped, self._last_nameless), unmapped
        return seconds, _together(resident)


def _together(resident: dict[int, int]) -> int:
    """The resident bytes of these processes, with a page that they share counted once.

    Linux divides each page among the processes that have it. A share grows when another process
    ends, so one pass could count a page twice. The lesser of two passes does not.
    """
    if not 1 < len(resident) <= _MOST_SHARING:
        return sum(resident.values())
    first, second = ([_share(*each) for each in resident.items()] for _pass in range(2))
    return max(sum(map(min, first, second)), *resident.values())


def _share(pid: int, resident: int) -> int:
    if match := _SHARE.search(proc(f"{pid}/smaps_rollup")):
        return int(match[1]) * 1024
    fields = status(pid)  # it has ended, or it hides its shares and so counts in full
    return min(resident, int(fields[21]) * _PAGE) if fields else 0


def _nameless_files(task: str) -> dict[int, int]:
    """By inode, the bytes of each open file that is deleted, or from O_TMPFILE or memfd_create."""
    sizes: dict[int, int] = {}
    with suppress(OSError), os.scandir(f"/proc/{task}/fd") as entries:
        for entry in entries:
            with suppress(OSError):
                file = entry.stat()
                if stat.S_ISREG(file.st_mode) and not file.st_nlink:
                    sizes[file.st_ino] = max(sizes.get(file.st_ino, 0), file.st_blocks * _BLOCK)
    return sizes


def _unmapped_bytes(files: dict[int, int], pids: Iterable[int]) -> int:
    """Pages in use through a mapping are memory, and no output: Python shares arrays that way."""
    mapped = dict.fromkeys(files, 0)
    for pid in pids:
        for inode, kilobytes in _MAPPED.findall(proc(f"{pid}/smaps")):
            mapped[int(inode)] = max(mapped.get(int(inode), 0), int(kilobytes) * 1024)
    return sum(max(size - mapped[inode], 0) for inode, size in files.items())


def from_ps(root: int) -> list[tuple[float, int]]:
    """The processor seconds and the resident bytes of each process below the root."""
    rows = []
    with suppress(OSError):
        command = ["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=", "-o", "time="]
        listed = subprocess.run(command, capture_output=True, text=True, env={"PATH": os.defpath})
        rows = [line.split() for line in listed.stdout.splitlines()]
    uses, parents = [], [str(root)]
    for parent in parents:
        for pid, _, kilobytes, time in (row for row in rows if row[1] == parent):
            parts = reversed(time.rpartition("-")[2].split(":"))
            seconds = sum(float(part) * 60**place for place, part in enumerate(parts))
            uses.append((seconds, int(kilobytes) * 1024))
            parents.append(pid)
    return uses
