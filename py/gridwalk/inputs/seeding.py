"""Makes a C or C++ generator follow the seed of its run, in place of the clock or of a constant.

`srand(time(0))` would give one input a second, and no `srand` one input in all. The seed is in a
file, since a global engine is seeded before `main` has its arguments.
"""

import re

from gridwalk.programs.languages import is_c_family
from gridwalk.programs.program import Program

SEED_FILE = "gridwalk.seed"

# Each call gives one more, so that a loop that waits for the clock still ends.
# untranslated: code
_SEED = f"""
#include <stdio.h>
#include <stdlib.h>
static long long gridwalk_seed(void) {{
    static long long seed = -1;
    if (seed < 0) {{
        FILE *file = fopen("{SEED_FILE}", "r");
        if (!file || fscanf(file, "%lld", &seed) != 1) abort();
        fclose(file);
    }}
    return seed++;
}}
__attribute__((constructor(101))) static void gridwalk_srand(void) {{ srand(gridwalk_seed()); }}
"""
# untranslated: code
_DEVICE = """#include <random>
struct gridwalk_device : std::mt19937 { gridwalk_device() : std::mt19937(gridwalk_seed()) {} };
"""
_ENGINE = r"\b(?:mt19937(?:_64)?|default_random_engine|minstd_rand0?)\s+\w+"
_TIME = r"(?<![\w.>])(?:std)?(?:::)?time\s*\(\s*"
# untranslated: code
_REPLACEMENTS = {
    _TIME + r"(?:0|NULL|nullptr)\s*\)": "gridwalk_seed()",
    _TIME + r"&\s*(\w+)\s*\)": r"(\1 = gridwalk_seed())",
    r"(?<![\w:])[\w:]+_clock::now\(\)\s*\.time_since_epoch\(\)": (
        "std::chrono::seconds(gridwalk_seed())"
    ),
    r"\b(?:std::)?random_device\b": "gridwalk_device",
    r"\bsrand\s*\(\s*\d\w*\s*\)": "srand(gridwalk_seed())",
    rf"({_ENGINE})\s*(?:[({{]\s*(?:\d\w*\s*)?[)}}]\s*)?;": r"\1{(unsigned) gridwalk_seed()};",
}
_USES_CHANCE = re.compile(rf"\b(?:s?rand(?:om|48)?\s*\(|random_shuffle)|{_ENGINE}")
# What comes before this header would keep it from being precompiled.
_FIRST = re.compile(r"^[ \t]*#\s*include\s*<bits/stdc\+\+\.h>.*", re.MULTILINE)


def seeded(program: Program) -> Program | None:
    """None if there is nothing to change. testlib takes its seed from the arguments."""
    source = program.source or ""
    if not is_c_family(program.language) or "registerGen" in source:
        return None
    for pattern, replacement in _REPLACEMENTS.items():
        source = re.sub(pattern, replacement, source)
    if source == program.source and not _USES_CHANCE.search(source):
        return None
    split = first.end() if (first := _FIRST.search(source)) else 0
    start, line = source[:split], source.count("\n", 0, split) + 1
    added = _SEED + _DEVICE * ("gridwalk_device" in source)
    return program._replace(source=f"{start}{added}#line {line}\n{source[split:]}")
