"""Other people's judging tools, each in an environment of its own, installed on first use."""

import sys

from tools import environment

# online-judge-tools, without its check for updates, which would go to the network.
OJ = (
    "import onlinejudge_command.main as m, onlinejudge_command.update_checking as u;"
    "u.run = lambda: True; m.main()"
)


def peer(name):
    """The Python that has requirements/peers/<name>.txt. For POSIX only. Raises BuildError."""
    import fcntl

    pins = environment.REQUIREMENTS / f"peers/{name}.txt"
    folder, key = environment.CACHE / name, environment.digest(pins, sys.version)

    def make(folder):
        environment.run(sys.executable, "-m", "venv", folder)
        environment.pip(folder / "bin/python", "install", "-r", pins)

    environment.CACHE.mkdir(exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # tests run in parallel
        return environment.cached(folder, key, f"Installing {name}", make) / "bin/python"
