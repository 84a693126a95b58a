"""Carries out the page's work as its JavaScript does."""

from gridwalk.page.bridge import plain
from gridwalk.programs.requests import Job


def ran(run):
    return {"run": {k: v for k, v in plain(run).items() if k != "ran_in_parallel"}}


def as_job(order):
    return Job(None, seconds=order["job"]["wall_seconds"], **order["job"])


def carry_out(judging, step, reply_to):
    """The report, and a class's marks by row."""
    running, marks = [], {}
    while True:
        marks |= {mark["row"]: mark["report"] for mark in step.get("marks", [])}
        if step["isDone"]:
            return judging.work_end(None), marks
        running += step["orders"]
        order = running.pop(0)
        step = judging.work_reply(order["number"], reply_to(order))


def judge_code(source, reply_to, judging, language=None):
    code = {"source": source, "language": language, "parts": []}
    return carry_out(judging, judging.judge_code(2, "cave", code, None), reply_to)[0]
