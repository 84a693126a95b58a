// The judging loop and its cache of builds, with a scripted Python and a toolchain that only counts.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { BuildCache, IDLE_MINUTES, MOST_KEPT } from "../../static/sandbox/build-cache.js";
import { laneCount } from "../../static/sandbox/lanes.js";
import { createJudge } from "../../static/sandbox/loop.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

const build = (name, source = name, others = [], settings = {}) => ({
  build: { program: { name, language: "cpp", source, others }, memory: 1, ...settings },
});
const job = (program, input = "") => ({ job: { program, input } });
const never = new Promise(() => {});

/** The source or input "stop" presses Stop and never ends. The step "die" replaces Python. */
function setUp() {
  const [compiled, sandboxes] = [[], []];
  let [script, stopper, pythons] = [[], undefined, 0];
  function stop() {
    stopper.abort();
    return never;
  }

  async function cpp({ program: { name, source } }) {
    compiled.push(source);
    if (source === "stop") await stop();
    return async (signal) => {
      sandboxes.push({ name, signal });
      if (source === "no sandbox") throw new Error(source);
      if (source === "obstacle") return { built: { succeeded: false, obstacle: source } };
      const run = async ({ input }) => (input === "stop" ? stop() : `${source}(${input})`);
      return { built: { succeeded: true }, run };
    };
  }

  /** Its report is the list of the runs that it was given. */
  function currentPython() {
    const [number, steps, runs] = [pythons, script(pythons), []];
    async function call(method, _lane, reply) {
      if (method === "judge_leave") return undefined;
      if (method === "judge_report") return runs;
      if (method === "judge_ran") runs.push(reply);
      const step = steps.shift();
      if (step !== "die") return step;
      pythons++;
      throw new Error("died");
    }
    return { call, isCurrent: () => number === pythons };
  }

  const judge = createJudge(currentPython, new BuildCache({ cpp }), 1);
  function judgeScript(stepsOfPython) {
    [script, stopper] = [stepsOfPython, new AbortController()];
    return judge({}, { signal: stopper.signal, onProgress() {} });
  }
  return {
    compiled,
    sandboxes,
    judgeScript,
    judge: (...steps) => judgeScript(() => [...steps]),
    open: () => sandboxes.filter(({ signal }) => !signal.aborted).map(({ name }) => name),
  };
}

test("jobs go to the programs that they name, and switching loads nothing", async () => {
  const { judge, sandboxes } = setUp();
  const jobs = [job("solution", "1"), job("checker", "2"), job("solution", "3")];
  const runs = await judge(build("solution", "a"), build("checker", "b"), ...jobs);
  assert.deepEqual(runs, ["a(1)", "b(2)", "a(3)"]);
  assert.equal(sandboxes.length, 2);
});

test("a job cannot reach a program of an earlier judging", async () => {
  const { judge } = setUp();
  await judge(build("checker"));
  await assert.rejects(judge(job("checker")), /checker/);
});

test("a solution never shares a sandbox, even with the same code", async () => {
  const { judge, sandboxes, open } = setUp();
  for (let student = 0; student < 2; student++) {
    await judge(build("solution", "same"), build("reference", "same"));
    assert.deepEqual(open(), ["reference"]);
  }
  assert.deepEqual(
    sandboxes.map(({ name }) => name),
    ["solution", "reference", "solution"],
  );
});

test("a variant of the solution is closed with it", async () => {
  const { judge, open } = setUp();
  await judge(build("solution"), build("solution, zeroed"), build("checker"));
  assert.deepEqual(open(), ["checker"]);
});

test("a build is kept until its source, a file or a setting changes", async () => {
  const { judge, compiled } = setUp();
  const files = (path, byte) => [{ path, data: Uint8Array.of(byte) }];
  const variants = () => [
    build("solution", "a"),
    build("solution", "b"),
    build("solution", "a", [], { memory: 2 }),
    build("solution", "a", [], { defines: ["BOJ"] }),
    build("solution", "a", [], { zeroed: true }),
    build("solution", "a", files("x.h", 0xfe)),
    build("solution", "a", files("x.h", 0xff)),
    build("solution", "a", files("y.h", 0xff)),
  ];
  for (const step of [...variants(), ...variants()]) await judge(step);
  assert.equal(compiled.length, variants().length);
});

test("a build that met an obstacle is tried again", async () => {
  const { judge, compiled } = setUp();
  await judge(build("solution", "obstacle"));
  await judge(build("solution", "obstacle"));
  assert.equal(compiled.length, 2);
});

test("a large class keeps its checker, and drops its first solutions", async () => {
  const { judge, compiled } = setUp();
  for (let n = 0; n <= MOST_KEPT; n++) await judge(build("solution", `${n}`), build("checker"));
  await judge(build("solution", "0"));
  const count = (source) => compiled.filter((each) => each === source).length;
  assert.deepEqual([count("checker"), count("0")], [1, 2]);
});

test("no program is dropped while its judging goes on", async () => {
  const { judge, open } = setUp();
  const names = Array.from({ length: MOST_KEPT + 2 }, (_, n) => `validator ${n}`);
  await judge(...names.map((name) => build(name)));
  assert.deepEqual(open(), names);
  await judge(build("checker"));
  assert.equal(open().length, MOST_KEPT);
});

test("idle sandboxes close, and their builds stay", async () => {
  const { judge, compiled, open } = setUp();
  await judge(build("checker"));
  mock.timers.tick(IDLE_MINUTES * 60_000);
  assert.deepEqual(open(), []);
  assert.deepEqual(await judge(build("checker"), job("checker")), ["checker()"]);
  assert.deepEqual(compiled, ["checker"]);
});

for (const [during, step] of [
  ["a run", job("checker", "stop")],
  ["a build", build("solution", "stop")],
]) {
  test(`Stop during ${during} reports what is known, and closes every sandbox`, async () => {
    const { judge, open } = setUp();
    const runs = await judge(build("checker"), job("checker", "1"), step, job("checker", "2"));
    assert.deepEqual([runs, open()], [["checker(1)"], []]);
  });
}

test("a sandbox that fails to open is an error, and is opened anew next time", async () => {
  const { judge, sandboxes } = setUp();
  await assert.rejects(judge(build("checker", "no sandbox")), /no sandbox/);
  await assert.rejects(judge(build("checker", "no sandbox")), /no sandbox/);
  assert.equal(sandboxes.length, 2);
});

test("when Python is replaced the judging starts over, but only twice", async () => {
  const dying = (times) => (python) => [
    build("solution"),
    python < times ? "die" : job("solution"),
  ];
  const { judgeScript, compiled } = setUp();
  assert.deepEqual(await judgeScript(dying(2)), ["solution()"]);
  assert.deepEqual(compiled, ["solution"]);
  await assert.rejects(setUp().judgeScript(dying(3)), /died/);
});

/** Lanes whose runs last until the test ends them. A judging's entry is its list of steps. */
function setUpLanes(count) {
  const [compiled, sandboxes, running, inPython] = [[], [], new Map(), new Map()];
  async function cpp({ program: { name } }) {
    compiled.push(name);
    return async (signal) => {
      sandboxes.push({ name, signal });
      const run = ({ input }) => new Promise((end) => running.set(input, () => end(input)));
      return { built: { succeeded: true }, run };
    };
  }
  async function call(method, lane, given) {
    if (method === "judge_start") inPython.set(lane, { steps: [...given], runs: [] });
    if (method === "judge_leave") return void inPython.delete(lane);
    const { steps, runs } = inPython.get(lane);
    if (method === "judge_ran") runs.push(given);
    return method === "judge_report" ? runs : steps.shift();
  }
  const python = () => ({ call, isCurrent: () => true });
  const judge = createJudge(python, new BuildCache({ cpp }), count);
  const stopper = new AbortController();
  return {
    compiled,
    inPython,
    stop: () => stopper.abort(),
    open: () => sandboxes.filter(({ signal }) => !signal.aborted).map(({ name }) => name),
    judge: (...problem) => judge({ problem }, { signal: stopper.signal, onProgress() {} }),
    /** Ends these runs, and gives those that are then under way. */
    async end(...inputs) {
      for (const input of inputs) {
        running.get(input)();
        running.delete(input);
      }
      await new Promise(setImmediate);
      return [...running.keys()].sort();
    },
  };
}

const solving = (...inputs) => [build("solution"), ...inputs.map((each) => job("solution", each))];
const alone = (input) => ({ ...job("solution", input), isAlone: true });

test("each lane gets its own replies, and a further judging waits for a lane", async () => {
  const { judge, end, inPython } = setUpLanes(2);
  const reports = ["a", "b", "c"].map((name) => judge(...solving(`${name}1`, `${name}2`)));
  assert.deepEqual(await end(), ["a1", "b1"]);
  assert.deepEqual(await end("b1"), ["a1", "b2"]);
  assert.deepEqual(await end("b2"), ["a1", "c1"]);
  await end("a1", "c1");
  await end("a2", "c2");
  assert.deepEqual((await Promise.all(reports)).map(String), ["a1,a2", "b1,b2", "c1,c2"]);
  assert.equal(inPython.size, 0);
});

test("a lane that goes alone waits for the others, and they wait until it is done", async () => {
  const { judge, end } = setUpLanes(3);
  judge(...solving("a1"), alone("a2"), alone("a3"), job("solution", "a4"));
  judge(...solving("b1", "b2"));
  await end();
  assert.deepEqual(await end("a1"), ["b1"]);
  judge(...solving("c1"));
  assert.deepEqual(await end("b1"), ["a2"]);
  assert.deepEqual(await end("a2"), ["a3"]);
  assert.deepEqual(await end("a3"), ["a4", "b2", "c1"]);
});

test("two lanes that go alone take turns", async () => {
  const { judge, end } = setUpLanes(2);
  for (const name of "ab") judge(...solving(`${name}1`), alone(`${name}2`));
  await end();
  assert.deepEqual(await end("a1", "b1"), ["a2"]);
  assert.deepEqual(await end("a2"), ["b2"]);
});

test("lanes share the jury's build, and one that ends closes none of another's sandboxes", async () => {
  const { judge, end, open, compiled } = setUpLanes(2);
  judge(build("checker"), ...solving("a"));
  await end();
  judge(build("checker"), ...solving("b"));
  await end();
  await end("a");
  assert.deepEqual(open(), ["checker", "checker", "solution"]);
  assert.deepEqual(compiled, ["checker", "solution"]);
});

test("Stop ends every lane, whether it runs, waits for its turn or waits for a lane", async () => {
  const { judge, end, stop, open, inPython } = setUpLanes(2);
  const reports = [judge(...solving("a1"), alone("a2")), judge(...solving("b1", "b2"))];
  reports.push(judge(...solving("c1")));
  await end();
  assert.deepEqual(await end("a1", "b1"), ["a2"]);
  stop();
  assert.deepEqual(await Promise.all(reports), [["a1"], ["b1"], null]);
  assert.deepEqual([open(), inPython.size], [[], 0]);
});

test("programs are built ahead only where there are several lanes", async () => {
  for (const [count, built] of [
    [1, ["solution"]],
    [2, ["solution", "reference"]],
  ]) {
    const { judge, compiled } = setUpLanes(count);
    await judge({ ...build("solution"), soon: [build("reference").build] });
    assert.deepEqual(compiled, built);
    await judge(build("reference"));
    assert.deepEqual(compiled, ["solution", "reference"]);
  }
});

test("the lanes are as many as the cores and the memory allow, and one on a phone", () => {
  const count = (hardwareConcurrency, deviceMemory, isHandheld = false) =>
    laneCount({ hardwareConcurrency, deviceMemory }, isHandheld);
  const counts = [
    count(2, 8),
    count(16, 32),
    count(8, 4),
    count(8, 1),
    count(8),
    count(8, 8, true),
  ];
  assert.deepEqual(counts, [2, 4, 2, 1, 2, 1]);
});
