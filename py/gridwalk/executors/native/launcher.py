"""A small process that starts programs one at a time, and leaves none running. POSIX only.

It exists because a program's peak memory starts from that of the process that forked it, and
because someone must kill the program when the judge dies, however it dies: that closes this
process's standard input. It runs as a script, and imports little so as to stay small.

In a sandbox it is process 1, which the programs can neither signal nor inspect.

greeting  None, once it is ready
request   (command, environment, folder, the three streams' paths, seconds, stack), or None to stop
reply     (exit code, processor seconds, peak bytes, is the sandbox as it was?), or the errno of a
          failed start

Paths, arguments and the environment are bytes, as the two sides may have different locales.
"""

import marshal
import os
import resource
import select
import signal
import sys
import time
from contextlib import suppress

_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 4, 36
_IS_SANDBOXED = __name__ == "__main__" and sys.argv[1:] == ["sandboxed"] and os.getpid() == 1
_MOST_THREADS = 2048  # in a sandbox, of all processes together
_LARGEST_FILE = 2**30
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def send(pipe: int, value: object) -> None:
    data = marshal.dumps(value)  # type: ignore[arg-type]
    data = len(data).to_bytes(4) + data
    while data:
        data = data[os.write(pipe, data) :]


def receive(pipe: int) -> bytes:
    """One marshalled value. Raises EOFError once the other side has gone."""
    return _read(pipe, int.from_bytes(_read(pipe, 4)))


def children(pid: int) -> list[int]:
    """On Linux; elsewhere there seem to be none."""
    found: list[int] = []
    if os.path.exists("/proc/thread-self/children"):
        for thread in threads(pid):
            found += map(int, proc(f"{pid}/task/{thread}/children").split())
        return found
    with suppress(OSError):  # some kernels keep no such list
        pids = map(int, filter(str.isdigit, os.listdir("/proc")))
        found += (other for other in pids if status(other)[1:2] == [b"%d" % pid])
    return found


def threads(pid: int) -> list[str]:
    with suppress(OSError):
        return os.listdir(f"/proc/{pid}/task")
    return []


def status(pid: int) -> list[bytes]:
    """The fields of /proc/PID/stat that follow the name."""
    return proc(f"{pid}/stat").rpartition(b")")[2].split()


def proc(name: str) -> bytes:
    with suppress(OSError), open(f"/proc/{name}", "rb", buffering=0) as file:
        return file.read()
    return b""


def _read(pipe: int, count: int) -> bytes:
    data = b""
    while len(data) < count:
        if not (more := os.read(pipe, count - len(data))):
            raise EOFError
        data += more
    return data


def _serve() -> None:
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_FSIZE, _LARGEST_FILE)
    if _IS_SANDBOXED:
        _guard()
    else:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
        with suppress(ImportError, OSError, AttributeError):  # only Linux has it
            _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # so that a child which leaves its group stays ours
    as_new = _leftovers()
    with suppress(EOFError, BrokenPipeError):
        send(1, None)
        while True:
            if request := marshal.loads(receive(0)):
                end = _run(woken, *request)
                send(1, end if isinstance(end, int) else (*end, _leftovers() == as_new))


def _prctl(option: int, value: int) -> None:
    import ctypes

    if ctypes.CDLL(None).prctl(option, value, 0, 0, 0):
        raise OSError


def _guard() -> None:
    """Keep the programs from tampering with this process, and from raising their own limits."""
    _prctl(_PR_SET_DUMPABLE, 0)  # closes its memory and its pipes to them
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # process 1 gets only the signals that it handles
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: _LARGEST_FILE}
    version = [int(part) for part in os.uname().release.split(".")[:2] if part.isdigit()]
    if version >= [5, 14]:  # before that, all of the user's other processes would count
        limits[resource.RLIMIT_NPROC] = _MOST_THREADS
    for kind, value in limits.items():
        resource.setrlimit(kind, (allowed(kind, value),) * 2)


def _leftovers() -> list[object]:
    """Changes if a run leaves something in a sandbox's memory, where the next would find it."""
    if not _IS_SANDBOXED:
        return []
    room = [(each.f_bfree, each.f_ffree) for each in map(os.statvfs, ("/tmp", "/dev/shm"))]
    return [*room, *(proc(f"sysvipc/{kind}") for kind in ("shm", "msg", "sem"))]


def _run(
    woken: int,
    command: list[bytes],
    environment: dict[bytes, bytes],
    folder: bytes,
    streams: list[bytes],
    seconds: int,
    stack: int,
) -> tuple[int, float, int] | int:
    try:
        pid = _start(command, environment, folder, streams, seconds, stack)
    except OSError as error:
        return error.errno or 0
    ended: list[tuple[int, int, resource.struct_rusage]] = []
    try:
        while pid not in (each[0] for each in ended):
            if (child := os.wait4(-1, os.WNOHANG))[0]:
                ended.append(child)
            elif 0 in select.select([0, woken], [], [])[0]:
                break
            else:
                os.read(woken, 4096)
    finally:
        with suppress(OSError):
            # For process 1, -1 is all the rest of its sandbox at once, which no forking outruns.
            os.kill(-1 if _IS_SANDBOXED else -pid, signal.SIGKILL)
        with suppress(ChildProcessError):
            while True:
                if not (child := os.wait4(-1, os.WNOHANG))[0]:
                    for other in children(os.getpid()):
                        os.kill(other, signal.SIGKILL)
                    child = os.wait4(-1, 0)
                ended.append(child)
    return (
        next(os.waitstatus_to_exitcode(code) for who, code, _ in ended if who == pid),
        sum(usage.ru_utime + usage.ru_stime for *_, usage in ended),
        max(usage.ru_maxrss for *_, usage in ended) * _RSS_UNIT,
    )


def _start(
    command: list[bytes],
    environment: dict[bytes, bytes],
    folder: bytes,
    streams: list[bytes],
    seconds: int,
    stack: int,
) -> int:
    """Spawning costs far less than forking Python. But it cannot set a folder or limits, so this
    process takes them on, for the program to inherit."""
    _limit(resource.RLIMIT_STACK, stack)
    _limit(resource.RLIMIT_CPU, seconds + int(time.process_time()))
    write = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    opens = [
        (os.POSIX_SPAWN_OPEN, number, path, write if number else os.O_RDONLY, 0o600)
        for number, path in enumerate(streams)
    ]
    ignored = signal.SIGPIPE, signal.SIGXFSZ  # by Python
    os.chdir(folder)
    words = command[0], command, environment
    try:
        return os.posix_spawn(*words, file_actions=opens, setsigdef=ignored, setsid=True)
    except NotImplementedError:  # by a Python that was built for an old C library, as conda's is
        return os.posix_spawn(*words, file_actions=opens, setsigdef=ignored, setpgroup=0)


def allowed(kind: int, value: int) -> int:
    """As near to the value as the system lets this kind of limit be."""
    hard = resource.getrlimit(kind)[1]
    return value if hard == resource.RLIM_INFINITY else min(value, hard)


def _limit(kind: int, value: int) -> None:
    with suppress(ValueError, OverflowError, OSError):
        resource.setrlimit(kind, (allowed(kind, value), resource.getrlimit(kind)[1]))


if __name__ == "__main__":
    _serve()
