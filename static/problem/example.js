// The worked example of a search: a problem of our own, and a solution with a common mistake.

import { _, say } from "../messages.js";
import { withTexts } from "./pasted.js";

// untranslated: Python source
const READ = `n = int(input())
values = list(map(int, input().split()))
`;

// untranslated: Python source
const REFERENCE = `def best(rest):
    if not rest:
        return 0
    return max(best(rest[1:]), rest[0] + best(rest[2:]))

${READ}print(best(values))
`;

// untranslated: Python source
const GENERATOR = `import random

n = random.randint(1, 20)
print(n)
print(*[random.randint(1, 1000) for _ in range(n)])
`;

// untranslated: Python source
const SOLUTION = `${READ}print(max(sum(values[0::2]), sum(values[1::2])))
`;

/** @param {import("../messages.js").Message} words */
const comment = (words) => `# ${say(words)}\n`;

export function workedExample() {
  const task = comment(_("Choose numbers, no two of them neighbours, with the largest sum."));
  const problem = withTexts(null, {
    "sample.in": "5\n2 7 9 3 1\n",
    "sample.ans": "12\n",
    "reference.py": comment(_("Slow but sure: it tries every choice.")) + REFERENCE,
    "generator.py": GENERATOR,
  });
  const idea = comment(_("This takes every second number, and passes the sample. Press Run."));
  return { own: { ...problem, name: "no-neighbours" }, code: task + idea + SOLUTION };
}
