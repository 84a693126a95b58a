"""Builds and runs programs with the page's own toolchains, with no judge in between."""

import subprocess

from gridwalk.page.bridge import plain
from gridwalk.programs.requests import Ending, Run
from tests.e2e.site import ROOT


def module(page, path):
    """A handle to the exports of a module of static/sandbox/languages, loaded into the page."""
    bundle = ["--bundle", "--global-name=exported", f"static/sandbox/languages/{path}"]
    script = subprocess.check_output(["node_modules/.bin/esbuild", *bundle], cwd=ROOT, text=True)
    return page.evaluate_handle(f"() => {{ {script}; return exported }}")


def load(loader, program):
    """`loader` is a handle to a function from a Program to a LoadedProgram. Gives its `run`."""
    others = [{"path": path, "data": list(data)} for path, data in program.others]
    loaded = loader.evaluate_handle(
        """(load, program) => {
            for (const file of program.others) file.data = new Uint8Array(file.data);
            return load(program);
        }""",
        {**plain(program), "others": others},
    )
    built = loaded.evaluate("loaded => loaded.built")
    assert built["succeeded"], built

    def run(job):
        reply = loaded.evaluate("(loaded, job) => loaded.run(job)", plain(job))
        return Run(**reply)._replace(ending=Ending(reply["ending"]))

    return run
