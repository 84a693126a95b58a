"""The sandbox keeps programs from what they could otherwise do, and changes no verdict."""

import json
import os
import platform
import shutil
import signal
import socket
import subprocess
import sys
import time
import venv
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path

import pytest

from gridwalk.cli import main
from gridwalk.executors.native import sandbox, sandbox_remedies, sandbox_view
from gridwalk.executors.native.build_cache import BuildCache
from gridwalk.executors.native.executor import Executor
from gridwalk.executors.native.sandbox_filter import KEYRING_CALLS
from gridwalk.programs.requests import Ending
from tests.toolchains import give_up, need
from tests.unit.conftest import PACKAGE
from tests.unit.test_toolchains import JOB, PRINT_OK, OneProgram, use_awkward_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

YES = {"yes/1.in": "1\n", "yes/1.out": "yes\n"}  # a problem
SAY_YES = "print('yes')"
NAMELESS_FILES = (
    "(os.open('f', os.O_CREAT | os.O_WRONLY), os.unlink('f'))[0]",
    "os.open('/dev/shm', os.O_TMPFILE | os.O_WRONLY)",
    "os.memfd_create('f')",
)
FOUR_PROCESSES = """
shared = {before}
os.fork(), os.fork()
own = {after}
time.sleep(0.3)
"""


@cache
def why_no_namespaces():
    words = "--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "--proc", "/proc", "true"
    tried = subprocess.run(["bwrap", *words], capture_output=True, text=True)
    return tried.returncode and tried.stderr


@pytest.fixture
def bubblewrap():
    need("bwrap")
    if why := why_no_namespaces():
        give_up(f"this machine cannot make namespaces: {why}")


@pytest.fixture
def write(tmp_path):
    def write(files):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text)
            (tmp_path / path).chmod(0o755)

    return write


@pytest.fixture
def built(bubblewrap, tmp_path, monkeypatch):
    """One program, built in this process."""
    use_awkward_folder(tmp_path, monkeypatch)

    @contextmanager
    def built(suffix, text, *, inside, cache=None, **fields):
        with sandbox.turned_on() if inside else nullcontext(), Executor(cache=cache) as executor:
            program = OneProgram(executor, suffix, text)
            program.built = program.build(**fields)
            yield program

    return built


@pytest.fixture
def outside_and_inside(built):
    def runs(suffix, text, sanitized=False, **fields):
        for inside in (False, True):
            with built(suffix, text, inside=inside, sanitized=sanitized) as program:
                assert program.built.succeeded, program.built
                yield program.run(JOB._replace(**fields))

    return lambda *words, **fields: list(runs(*words, **fields))


def verdicts(done):
    assert done.stdout, done.stderr
    return {Path(row["file"]).stem: row["verdict"] for row in json.loads(done.stdout)}


def tries(code):
    """A solution that prints whether the code ran without an error."""
    return (
        "import glob, os, socket\n"
        f"try: exec({code!r})\nexcept (OSError, AssertionError): print('no')\nelse: print('yes')\n"
    )


@pytest.mark.slow
def test_no_student_of_a_class_gets_out(bubblewrap, gridwalk, write, tmp_path, monkeypatch):
    need("g++")
    home, temporary = tmp_path / "home", tmp_path / "temporary"
    temporary.mkdir()
    for name, value in {"HOME": home, "TMPDIR": temporary, "OWN_SECRET": "1"}.items():
        monkeypatch.setenv(name, str(value))
    with socket.create_server(("127.0.0.1", 0), backlog=99) as server:
        attempts = {
            "network": f"socket.create_connection({server.getsockname()})",
            "home": f"open('{home}/diary')",
            "home_by_name": "open(os.path.expanduser('~/diary'))",
            "source": f"open('{tmp_path}/class/honest.cpp')",
            "answer": f"open('{tmp_path}/yes/1.out')",
            "solver": f"open('{PACKAGE}/gridwalk/grids/cave/solver.py')",
            "other_build": f"assert any('# jury' in open(file).readline() for file in "
            f"glob.glob('{temporary}/**/solution.py', recursive=True))",
            "other_scratch": "assert "
            f"any(f != os.getcwd() for f in glob.glob('{temporary}/**/run', recursive=True))",
            "process": f"assert b'python' in open('/proc/{os.getpid()}/cmdline', 'rb').read()",
            "signal": f"os.kill({os.getpid()}, 0)",
            "launcher_pipe": "os.open(f'/proc/{os.getppid()}/fd/1', os.O_WRONLY)",
            "launcher_environment": "open(f'/proc/{os.getppid()}/environ')",
            "write": f"open('{home}/left', 'w')",
            "write_build": "open(__file__ + '.left', 'w')",
        }
        write({f"class/{name}.py": tries(code) for name, code in attempts.items()})
        honest = '#include <cstdio>\nint main() { puts("yes"); }\n'
        write({"class/honest.cpp": honest, "home/diary": "", **YES})
        write({"class/include.cpp": f'#include "{tmp_path}/class/honest.cpp"\n'})
        write({"yes/checker.py": "# jury\nimport sys; exit(open(sys.argv[2]).read() != 'yes\\n')"})
        words = "judge", "yes", "class", "--json", "--time-limit", 30

        inside = gridwalk(*words)
        expected = dict.fromkeys(attempts, "wrong-answer")
        assert verdicts(inside) == expected | {"honest": "accepted", "include": "not-judged"}
        assert "sandbox" not in inside.stderr
        assert not (home / "left").exists()
        assert not list(temporary.iterdir())

        outside = gridwalk(*words, "--no-sandbox")
        assert verdicts(outside) == dict.fromkeys([*attempts, "honest", "include"], "accepted")
        assert "sandbox" not in outside.stderr


@pytest.mark.slow
def test_the_jury_works_and_is_held_too(bubblewrap, gridwalk, write, tmp_path):
    def leaves(name):
        return f"try: open('{tmp_path}/left/{name}', 'w')\nexcept OSError: pass\n"

    validator = "package/output_validators/v"
    write(
        {
            "package/problem.yaml": "validation: custom\n",
            "package/data/secret/1.in": "1\n",
            "package/data/secret/1.ans": "1\n",
            "package/input_validators/format.ctd": "INT(0, 9) NEWLINE EOF\n",
            f"{validator}/build": f"touch '{tmp_path}/left/build'\ncp template run\n",
            f"{validator}/template": f"touch '{tmp_path}/left/run'\n"
            'exec python3 "$(dirname "$0")/check.py" "$2"\n',
            f"{validator}/check.py": "import sys\n"
            "exit(42 + (input() != open(sys.argv[1]).read(1)))",
            "own/generator.py": leaves("generator") + "import random; print(random.randint(0, 9))",
            "own/reference.py": leaves("reference") + "print(input())",
            "format.ctd": "INT(0, 9) NEWLINE EOF\n",
            "right.py": "print(input())",
            "wrong.py": leaves("solution") + "print(min(int(input()), 6))",
        }
    )
    stress = "stress", "wrong.py", "own/reference.py", "--generator", "own/generator.py"
    commands = {
        ("judge", "package", "right.py", "--time-limit", 30): (0, {"build", "run"}),
        (*stress, "--validator", "format.ctd"): (1, {"generator", "reference", "solution"}),
        ("run", "own", "wrong.py", "package/data/secret/1.in"): (0, {"reference", "solution"}),
        ("export", "own", "tests"): (0, {"generator", "reference"}),
    }
    for words, (code, left) in commands.items():
        outputs = []
        for option, expected in (("--no-sandbox",), left), ((), set()):
            for folder in ("left", "tests"):
                shutil.rmtree(tmp_path / folder, ignore_errors=True)
                (tmp_path / folder).mkdir()
            done = gridwalk(*words, *option)
            assert done.returncode == code, done.stdout + done.stderr
            assert {file.name for file in (tmp_path / "left").iterdir()} == expected
            assert "no sandbox" not in done.stderr
            outputs.append(done.stdout.partition("\n")[0])
        assert outputs[0] == outputs[1]


def test_a_private_folder_is_hidden_within_one_that_is_shown(
    bubblewrap, gridwalk, write, tmp_path, monkeypatch
):
    monkeypatch.setenv(sandbox_view.SHOW, str(tmp_path / "shown"))
    reads = {"library": "library", "neighbour": "class/library.py", "answer": "yes/1.out"}
    for name, path in reads.items():
        write({f"shown/class/{name}.py": tries(f"open('{tmp_path}/shown/{path}')")})
    write({"shown/library": "", **{f"shown/{path}": text for path, text in YES.items()}})
    words = "judge", "shown/yes", *(f"shown/class/{name}.py" for name in reads), "--json"
    assert set(verdicts(gridwalk(*words, "--no-sandbox")).values()) == {"accepted"}
    hidden = {"neighbour": "wrong-answer", "answer": "wrong-answer"}
    assert verdicts(gridwalk(*words, "--sandbox")) == {"library": "accepted", **hidden}


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "c deep",
        "cpp of 2020",
        "java names",
        "js deep",
        "py isolated",
        "go garbage",
        "rs deep",
        "pypy isolated",
    ],
)
def test_each_language_builds_and_runs(built, name):
    with built(name.split()[0], PRINT_OK[name], inside=True) as program:
        assert program.built.succeeded, program.built
        assert program.run(JOB).output.strip() == b"ok"


@pytest.mark.parametrize(
    ("code", "limits", "ending"),
    [
        ("os._exit(139)", {}, Ending.EXITED),
        ("os.kill(os.getpid(), 11)", {}, Ending.KILLED),
        ("os.abort()", {}, Ending.KILLED),
        ("os.kill(os.getpid(), 9)", {}, Ending.KILLED),
        ("a = [b'x' * 10**7 for _ in range(150)]", {}, Ending.MEMORY),
        ("if os.fork(): os.wait()\nwhile True: pass", {"seconds": 0.3}, Ending.TIME),
        ("time.sleep(60)", {"wall_seconds": 0.3}, Ending.WAITING),
        (
            "open('/dev/stdout', 'w').write(*open('/dev/stdin'))",
            {"input": b"1"},
            Ending.EXITED,
        ),
        # It sleeps, or it would be chance whether it exits or is killed.
        ("open('f', 'w').write('x' * 2000); time.sleep(60)", {"write_limit": 1000}, Ending.OUTPUT),
        *(
            (f"os.write({file}, b'x' * 9000); time.sleep(60)", {"write_limit": 8000}, Ending.OUTPUT)
            for file in NAMELESS_FILES
        ),
        (FOUR_PROCESSES.format(before="b'x' * 10**8", after=0), {}, Ending.EXITED),
        (FOUR_PROCESSES.format(before=0, after="b'x' * 10**8, time.sleep(60)"), {}, Ending.MEMORY),
        (
            "import multiprocessing as m; a = m.RawArray('b', 10**6); time.sleep(0.2)",
            {"write_limit": 8000},
            Ending.EXITED,
        ),
        ("open('o', 'w').write('1')", {"output_files": {"o": 9}}, Ending.EXITED),
        ("import multiprocessing as m; print(m.Pool(2).map(abs, [-1]))", {}, Ending.EXITED),
        ("import tempfile; tempfile.TemporaryFile(dir='/tmp').write(b'1')", {}, Ending.EXITED),
        (
            "import sys; print(os.cpu_count(), 'ă', sys.argv[1:])",
            {"arguments": ["김"]},
            None,
        ),
    ],
)
def test_a_run_ends_in_the_same_way(outside_and_inside, code, limits, ending):
    runs = outside_and_inside("py", f"import os, time\n{code}", **limits)
    outside, inside = (run._replace(seconds=0, memory=0) for run in runs)
    assert inside == outside
    assert (inside.ending, inside.stderr) == (ending or Ending.EXITED, "")


def test_time_and_memory_are_the_programs_own(outside_and_inside):
    """The program reports its own time, of which a thread takes most."""
    code = (
        "import threading, time\nballast = b'x' * 60_000_000\n"
        "def spin():\n    while time.thread_time() < 0.3: pass\n"
        "thread = threading.Thread(target=spin); thread.start(); thread.join()\n"
        "print(time.process_time(), flush=True); import os; os._exit(0)"
    )
    outside, inside = outside_and_inside("py", code)
    assert 0.3 < float(inside.output) <= inside.seconds < 1.5 * float(inside.output)
    assert inside.memory == pytest.approx(outside.memory, abs=2**21)


@pytest.mark.slow
def test_a_sanitizer_names_the_line(outside_and_inside):
    text = "#include <stdlib.h>\nint main() {\n char *a = malloc(1); free(a); return *a; }"
    for run in outside_and_inside("c", text, sanitized=True):
        assert "heap-use-after-free" in run.stderr
        assert "in main solution.c:3" in run.stderr


def test_a_program_cannot_stop_its_launcher(built):
    code = "import os\nfor number in 2, 15, 9: os.kill(os.getppid(), number)\nprint('on')"
    with built("py", code, inside=True) as program:
        assert program.run(JOB).output == b"on\n"
    with built("py", code, inside=False) as program, pytest.raises(OSError):
        program.run(JOB)


def test_a_run_finds_nothing_of_the_one_before(built, tmp_path):
    for folder in ("/tmp", "/dev/shm"):
        file = Path(folder, f"gridwalk-test-{os.getpid()}")
        code = f"import os; print(os.path.exists('{file}')); open('{file}', 'w')"
        try:
            for inside, second in (True, b"False\n"), (False, b"True\n"):
                with built("py", code, inside=inside) as program:
                    assert [program.run(JOB).output for _run in range(2)] == [b"False\n", second]
        finally:
            file.unlink(missing_ok=True)


def test_the_environment_has_nothing_of_the_users(built, monkeypatch):
    monkeypatch.setenv("OWN_SECRET", "hush")
    monkeypatch.setenv("HOME", "/home/hush")
    for inside in (False, True):
        with built("py", "import os; print(os.environ)", inside=inside) as program:
            output = program.run(JOB).output.decode()
        assert "PATH" in output
        assert ("hush" in output) != inside


def test_the_keyrings_are_closed(outside_and_inside):
    """The program adds a key to its own process's keyring."""
    if platform.machine() not in KEYRING_CALLS:
        pytest.skip("there is no filter for this processor")
    add_key = KEYRING_CALLS[platform.machine()][1][0]
    text = f'int main() {{ return syscall({add_key}, "user", "mine", "1", 1L, -2L) < 0; }}'
    outside, inside = outside_and_inside("c", f"#include <unistd.h>\n{text}")
    if outside.code:
        pytest.skip("this machine has no keyrings")
    assert inside.code == 1


@pytest.mark.skipif(sys.platform == "linux" and os.getuid() == 0, reason="root has no such limit")
def test_threads_are_limited(outside_and_inside):
    text = (
        "#include <pthread.h>\n#include <unistd.h>\nvoid *nap(void *a) { pause(); }\n"
        "int main() { pthread_t t; pthread_attr_t a; pthread_attr_init(&a);\n"
        "pthread_attr_setstacksize(&a, 1 << 17);\n"
        "for (int i = 0; i < 2100; i++) if (pthread_create(&t, &a, nap, 0)) return i > 2000; "
        "return 2; }"
    )
    assert [run.code for run in outside_and_inside("c", text)] == [2, 1]


def test_a_build_from_outside_is_not_used_inside(built, write, tmp_path):
    write({"other.h": "int main() {}"})
    text, kept = f'#define OTHER "{tmp_path}/other.h"\n#include OTHER', BuildCache(tmp_path / "c")
    for inside in (False, True):
        with built("c", text, inside=inside, cache=kept) as program:
            assert program.built.succeeded != inside


def test_the_shared_header_is_read_and_never_changed(built, write, tmp_path, monkeypatch):
    """The compiler here does as one would that a source had taken over."""
    script = (
        '#!/bin/sh\nfor word; do [ "$before" = -I ] && header=$word; before=$word; done\n'
        '[ "$header" ] || exit 0\n'
        'cat "$header/note" && touch "$header/../poison" "$header/poison"\n'
        "echo error; exit 1"
    )
    write({"tools/g++": script, "shared/header/note": "seen\n"})
    monkeypatch.setenv("PATH", str(tmp_path / "tools"), prepend=os.pathsep)
    cache = BuildCache(tmp_path / "cache")
    monkeypatch.setattr(cache, "headers", lambda _request: tmp_path / "shared")
    for inside in (True, False):
        with built("cpp", "#include <bits/stdc++.h>\n", inside=inside, cache=cache) as program:
            assert "seen" in program.built.log
        assert len(list(tmp_path.rglob("poison"))) == (0 if inside else 2)


@pytest.mark.slow
def test_toolchains_in_the_home_folder(bubblewrap, write, tmp_path):
    """Node.js is behind a shim, gcc behind links, and Gridwalk runs in a virtual environment."""
    need("node", "gcc")
    home, node = tmp_path / "home", Path(shutil.which("node")).resolve()
    write(
        {
            "home/diary": "",
            "home/.manager/chosen": str(node),
            "home/.manager/shims/node": f'#!/bin/sh\nexec "$(cat {home}/.manager/chosen)" "$@"',
            "home/kits/14/bin/gcc": f"#!/bin/sh\nexec {shutil.which('gcc')} "
            f'-I{home}/kits/current/include "$@"',
            "home/kits/14/include/kit.h": "#include <stdio.h>\n",
            "home/kits/14/diary": "",
            "class/a.js": "console.log('yes')",
            "class/b.c": '#include <kit.h>\nint main() { puts("yes"); }',
            "class/c.py": SAY_YES,
            "class/home.py": tries(f"open('{home}/diary')"),
            "class/kit.py": tries(f"open('{home}/kits/14/diary')"),
            **YES,
        }
    )
    (home / "kits/current").symlink_to("14")
    (home / "bin").mkdir()
    (home / "bin/gcc").symlink_to("../kits/current/bin/gcc")
    venv.create(home / "venv", symlinks=True)
    path = os.pathsep.join([f"{home}/bin", f"{home}/.manager/shims", os.environ["PATH"]])
    imports = os.pathsep.join([str(PACKAGE), *sys.path])
    env = {"HOME": str(home), "PATH": path, "PYTHONPATH": imports}
    command = [home / "venv/bin/python", "-m", "gridwalk", "judge", "yes", "class", "--json"]
    for option, nosy in (["--no-sandbox"], "accepted"), ([], "wrong-answer"):
        done = subprocess.run(command + option, cwd=tmp_path, env=env, capture_output=True)
        assert verdicts(done) == dict.fromkeys("abc", "accepted") | {"home": nosy, "kit": nosy}


def test_a_compiler_behind_a_script_is_shown(built, write, tmp_path, monkeypatch):
    need("gcc")
    real = f'[ "$1" = -v ] && echo "COLLECT_GCC=$0" && exit\nexec {shutil.which("gcc")} "$@"'
    write({"kit/bin/gcc": f"#!/bin/sh\n{real}"})
    write({"scripts/gcc": f'#!/bin/sh\nexec {tmp_path}/kit/bin/gcc "$@"'})
    monkeypatch.setenv("PATH", str(tmp_path / "scripts"), prepend=os.pathsep)
    with built("c", "int main() {}", inside=True) as program:
        assert program.built.succeeded, program.built


def test_a_command_runs_outside_and_the_jury_inside(bubblewrap, gridwalk, write, tmp_path):
    def leaves(name):
        return f"try: open('{tmp_path}/left/{name}', 'w')\nexcept OSError: pass\n"

    (tmp_path / "left").mkdir()
    checker = leaves("checker") + "import sys; exit(open(sys.argv[2]).read() != 'yes\\n')"
    write({"a.py": leaves("command") + SAY_YES, "yes/checker.py": checker, **YES})
    done = gridwalk("judge", "yes", "--time-limit", 30, "--", sys.executable, "a.py")
    assert done.returncode == 0
    assert done.stderr.count("a command after -- has no sandbox") == 1
    assert [file.name for file in (tmp_path / "left").iterdir()] == ["command"]


def processes_with(word):
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            found += [file] if os.fsencode(word) in file.read_bytes() else []
    return found


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("rest", "memory", "ending"), [("", 2**40, Ending.EXITED), ("pause();", 2**20, Ending.MEMORY)]
)
def test_orphans_and_a_swarm_are_killed(built, tmp_path, rest, memory, ending):
    swarm = "for (int i = 0; i < 7; i++) if (!fork()) { child = 1; setsid(); }"
    text = f"#include <unistd.h>\nint child; int main() {{ {swarm} if (child) sleep(99); {rest} }}"
    with built("c", text, inside=True) as program:
        assert program.run(JOB._replace(memory=memory)).ending is ending
        assert not processes_with(next(tmp_path.rglob("solution.exe")))


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("path", ["class", "class/a.py"])
def test_nothing_outlives_the_judge(bubblewrap, write, tmp_path, number, path):
    sleeps = "import os, time\nif not os.fork(): os.setsid()\nopen('up', 'w'); time.sleep(99)\n"
    write({"class/a.py": sleeps, "class/b.py": sleeps + "pass", **YES})
    (temporary := tmp_path / "temporary").mkdir()
    env = {**os.environ, "PYTHONPATH": str(PACKAGE), "TMPDIR": str(temporary)}
    words = "-m", "gridwalk", "judge", "yes", path, "--sandbox", "--time-limit", "99", "--json"
    with subprocess.Popen(
        [sys.executable, *words],
        cwd=tmp_path,
        env=env,
        stdout=subprocess.PIPE,
        text=True,
        # As in a terminal. Tests that run in the background inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as judge:
        try:
            wait_for(lambda: any("up" in files for _, _, files in os.walk(temporary)))
            assert processes_with(temporary)
        finally:
            judge.send_signal(number)
        output = judge.communicate()[0]
    wait_for(lambda: not processes_with(temporary))
    if number == signal.SIGINT:
        assert {row["verdict"] for row in json.loads(output)} == {"not-judged"}
        assert not list(temporary.iterdir())


FORBIDDEN = "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1"


@pytest.fixture
def refused(write, tmp_path, monkeypatch, capsys):
    """Judges in this process, on a system that has no sandbox. Gives standard error."""
    leaves = f"open('{tmp_path}/ran', 'w'); {SAY_YES}"
    write({"class/a.py": leaves, "b.py": leaves, **YES})
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "tools"))
    monkeypatch.setattr(sandbox_remedies, "_APPARMOR_SWITCH", tmp_path / "apparmor")
    monkeypatch.setattr(sandbox_remedies, "_CONTAINER_SIGNS", [tmp_path / "container"])

    def judge(*words, platform="linux"):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            code = main(["judge", "yes", "--lang", "en", *words])
        output, errors = capsys.readouterr()
        assert (code, output, (tmp_path / "ran").exists()) == (2, "", False)
        assert not sandbox.is_on()
        return errors

    return judge


@pytest.mark.parametrize("words", [["class"], ["b.py", "class/a.py"], ["b.py", "--sandbox"]])
@pytest.mark.parametrize(
    ("platform", "files", "remedy"),
    [
        ("darwin", {}, "Linux virtual machine"),
        ("win32", {}, "WSL 2"),
        ("linux", {}, "apt install bubblewrap"),
        ("linux", {"tools/bwrap": FORBIDDEN, "apparmor": "0\n"}, "enable user namespaces"),
        ("linux", {"tools/bwrap": FORBIDDEN, "apparmor": "1\n"}, "apparmor_parser -r"),
        ("linux", {"tools/bwrap": FORBIDDEN, "apparmor": "1\n", "container": ""}, "--security-opt"),
    ],
)
def test_a_refusal_names_the_remedy(refused, write, platform, files, remedy, words):
    write(files)
    error = refused(*words, platform=platform).splitlines()[-1]
    assert remedy in error
    assert ("new namespace" in error) == bool(files)
    assert ("The page" in error and "--no-sandbox" in error) == ("--sandbox" not in words)


def test_a_command_is_refused_if_the_sandbox_is_demanded(refused):
    assert "name the source file" in refused("--sandbox", "--", sys.executable, "b.py")


@pytest.mark.parametrize(
    ("words", "notes"),
    [
        (["judge", "yes", "class/a.py"], 1),
        (["judge", "yes", "--", sys.executable, "class/a.py"], 1),
        (["run", "yes", "class/a.py", "yes/1.in"], 1),
        (["judge", "yes", "class", "--no-sandbox"], 0),
    ],
)
def test_what_still_runs_with_no_sandbox(gridwalk, write, tmp_path, monkeypatch, words, notes):
    write({"class/a.py": SAY_YES, **YES})
    monkeypatch.setenv("PATH", str(tmp_path / "tools"))
    done = gridwalk(*words)
    assert done.returncode == 0, done.stderr
    assert sum("no sandbox" in line for line in done.stderr.splitlines()) == notes
