"""What the judge is doing, in words."""

from gridwalk.judge.findings import Findings, Stage
from gridwalk.judge.verdicts import Progress
from gridwalk.messages import _, ngettext


def progress(findings: Findings) -> Progress:
    done, total, search = len(findings.results), len(findings.tests), findings.search
    match findings.stage:
        case Stage.BUILDING:
            return Progress(_("Building"), 0)
        case Stage.TESTING if done < total:
            words = _("Test {number} of {total}", number=done + 1, total=total)
            return Progress(words, done / total)
        case Stage.TESTING if search:
            words = ngettext("Tried {count:,} input", "Tried {count:,} inputs", search.agreed)
            return Progress(words, search.share)
        case Stage.TESTING | Stage.PREPARING:
            return Progress(_("Checking the problem's own programs"), 1)
        case Stage.CHECKING:
            return Progress(_("Looking for undefined behaviour"), 1)
        case Stage.REPEATING:
            return Progress(_("Running the failed test again"), 1)
        case Stage.SHRINKING if findings.failure and findings.failure.shrinking:
            size = findings.failure.shrinking.size(findings.failure.shrinking.smallest)
            return Progress(_("Shrinking the failing input: {size}", size=size), 1)
    return Progress(_("Looking for the cause"), 1)
