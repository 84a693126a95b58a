"""Builds and runs programs with the page's own toolchains, with no judge in between."""

import subprocess
from base64 import b64decode, b64encode

from gridwalk.page.bridge import plain
from gridwalk.page.orders import for_sandbox
from gridwalk.programs.requests import Ending, Run
from tests.e2e.site import ROOT

_RUN = """async (loaded, job) => {
    job.input = Uint8Array.fromBase64(job.input);
    for (const path in job.files) job.files[path] = Uint8Array.fromBase64(job.files[path]);
    const run = await loaded.run(job);
    for (const path in run.files) run.files[path] = run.files[path].toBase64();
    return { ...run, output: run.output.toBase64() };
}"""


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
        files = {path: b64encode(data).decode() for path, data in job.files.items()}
        given = {**plain(for_sandbox(job)), "input": b64encode(job.input).decode(), "files": files}
        reply = loaded.evaluate(_RUN, given)
        return Run(**reply)._replace(
            ending=Ending(reply["ending"]),
            output=b64decode(reply["output"]),
            files={path: b64decode(data) for path, data in reply["files"].items()},
        )

    return run
