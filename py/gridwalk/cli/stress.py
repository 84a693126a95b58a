"""The command `stress`: the smallest input on which a solution and a reference differ."""

import sys
from argparse import Namespace
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from gridwalk.classroom import rows
from gridwalk.cli import outputs, reports, running, saving, solution_files
from gridwalk.cli.console import complain, say
from gridwalk.cli.sandboxing import admit
from gridwalk.cli.stress_problem import PLACE, paths_in, stress_problem
from gridwalk.executors.native.build_cache import user_folder
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.search import SECONDS, Search
from gridwalk.judge.timing import Timing
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import printable
from gridwalk.problem import Problem

_MOST_REMEMBERED = 10  # counterexamples


def stress(args: Namespace) -> int:
    solution, problem = solution_files.one(args.solution), stress_problem(args)
    if args.save:
        outputs.check_file(Path(args.save), paths_in(args))
    for note in problem.notes:
        complain(PLACE, "note", note)
    admit(PLACE)
    running.warn_of_small_stack(PLACE, problem)
    jury = Jury(problem)
    memory = _memory_file(problem, args.solution)
    jury.counterexamples = _recalled(memory)
    search = Search(jury, args.seconds or SECONDS, args.seed)
    judge = Judge(jury, solution.program(), Timing(args.time_limit), search=search)
    running.carry_out(judge, running.with_cache(args.include), PLACE)
    report = judge.report()
    if jury.counterexamples:
        _remember(memory, jury.counterexamples)
    row = rows.row(solution, report)
    if args.json:
        sys.stdout.write(rows.as_json([row], say))
        for note in report.notes:  # a row has no field for them
            complain(PLACE, "note", note)
        sys.stderr.writelines(f"{printable(line)}\n" for line in reports.what_next(report))
    else:
        unmeasured = report._replace(seconds=None, memory=None)  # small inputs tell nothing of them
        sys.stdout.write(reports.in_full(unmeasured, args.solution))
    if args.save and report.failing:
        saved = saving.save_input(report.failing, Path(args.save))
        print("\n" + printable(say(saved)), file=sys.stderr if args.json else sys.stdout)
    if report.found_nothing:
        return 0
    is_rejected = report.verdict not in (Verdict.NOT_JUDGED, Verdict.COMPILE_ERROR)
    return 1 if report.failing or is_rejected else 2


def _memory_file(problem: Problem, solution: str) -> Path:
    """Where the counterexamples to this solution are kept, while its generators stay the same."""
    key = ascii((Path(solution).resolve(), problem.generators)).encode()
    return user_folder() / "counterexamples" / sha256(key).hexdigest()


def _recalled(file: Path) -> list[bytes]:
    with suppress(OSError, ValueError):
        return [bytes.fromhex(line) for line in file.read_text().split()]
    return []


def _remember(file: Path, counterexamples: list[bytes]) -> None:
    with suppress(OSError):  # it only saves time
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text("\n".join(each.hex() for each in counterexamples[:_MOST_REMEMBERED]))
