// The loop and its programs, with a scripted Python and a toolchain that only counts.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { createLoop, GRACE_MS } from "../../static/sandbox/loop.js";
import { IDLE_MINUTES, MOST_KEPT, Programs } from "../../static/sandbox/programs.js";
import { slotCount } from "../../static/sandbox/slots.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

const SLOTS = 2;
const order = (key) => ({ key, isJurys: key.startsWith("jury") });
const build = (key) => ({ ...order(key), build: { program: { language: "cpp", source: key } } });
const job = (key, input = "", is_watched = false) => ({
  ...order(key),
  job: { input, is_watched },
});
const settle = () => new Promise(setImmediate);

/**
 * A script has an order, or a list of them, for each step. The step "die" replaces Python. A source
 * or an input that starts with "held" lasts until the test releases it.
 */
function setUp() {
  const [compiled, sandboxes, held] = [[], [], new Map()];
  let [pythons, stopper] = [0, undefined];
  const hold = (name) => name.startsWith("held") && new Promise((end) => held.set(name, end));

  async function cpp({ program: { source } }) {
    compiled.push(source);
    await hold(source);
    return async (signal) => {
      sandboxes.push({ source, signal });
      if (source === "no sandbox") throw new Error(source);
      if (source === "unsupported") return { built: { unsupported_reason: source } };
      async function run({ input }) {
        await hold(input);
        return `${source}(${input})`;
      }
      return { built: { succeeded: true }, run, printed: async () => "so far" };
    };
  }

  /** Its report lists the runs and the failures that it was given, and what was printed. */
  function currentPython() {
    const [number, heard] = [pythons, []];
    let steps;
    async function call(method, given, reply) {
      if (method === "work_end") return given ? [...heard, given] : heard;
      if (method === "start") steps = given(number);
      else if (!reply.built) heard.push(reply.run ?? reply.failure);
      const step = steps.shift();
      if (step !== "die") return { orders: [step ?? []].flat(), isDone: !step };
      pythons++;
      throw new Error("died");
    }
    return { call, isCurrent: () => number === pythons };
  }

  const carryOut = createLoop(currentPython, new Programs({ cpp }, SLOTS), (e) => e.message);
  async function workOn(script) {
    stopper = new AbortController();
    const watcher = { signal: stopper.signal, onProgress() {} };
    const report = await carryOut((python) => python("start", script), watcher);
    await settle();
    return report;
  }
  return {
    compiled,
    sandboxes,
    held,
    workOn,
    work: (...steps) => workOn(() => [...steps]),
    stop: () => stopper.abort(),
    open: () => sandboxes.filter(({ signal }) => !signal.aborted).map(({ source }) => source),
  };
}

test("jobs go to the builds that they name, and only the jury's sandboxes outlast the work", async () => {
  const { work, sandboxes, open } = setUp();
  const runs = await work(
    build("a"),
    build("jury"),
    job("a", "1"),
    job("jury", "2"),
    job("a", "3"),
  );
  assert.deepEqual([runs, sandboxes.length, open()], [["a(1)", "jury(2)", "a(3)"], 2, ["jury"]]);
});

test("orders run side by side, and each reply goes back as it comes", async () => {
  const { work, held } = setUp();
  const runs = work([build("a"), build("b")], [], [job("a", "held a"), job("b", "held b")], []);
  for (const name of ["held b", "held a"]) {
    await settle();
    held.get(name)();
  }
  assert.deepEqual(await runs, ["b(held b)", "a(held a)"]);
});

test("a build is made once, unless it was unsupported", async () => {
  const { work, compiled } = setUp();
  for (const key of ["a", "unsupported", "a", "unsupported"]) await work(build(key));
  assert.deepEqual(compiled, ["a", "unsupported", "unsupported"]);
});

test("a large class keeps all of the jury's programs, and few of its solutions", async () => {
  const { work, compiled, open, held } = setUp();
  const many = (name, length) => Array.from({ length }, (_, n) => build(`${name} ${n}`));
  const [jurys, students] = [many("jury", MOST_KEPT + 2), many("student", 200)];
  const runs = work(...jurys, ...students, job("jury 0"), job("student 0", "held"));
  await settle();
  assert.equal(open().length, jurys.length + SLOTS + 1);
  assert.deepEqual(compiled.slice(jurys.length + students.length), ["student 0"]);
  held.get("held")();
  assert.deepEqual(await runs, ["jury 0()", "student 0(held)"]);
});

test("idle sandboxes close, and their builds stay", async () => {
  const { work, compiled, open } = setUp();
  await work(build("jury"));
  mock.timers.tick(IDLE_MINUTES * 60_000);
  assert.deepEqual(open(), []);
  assert.deepEqual([await work(build("jury"), job("jury")), compiled], [["jury()"], ["jury"]]);
});

for (const [how, finish, opened] of [
  ["ends soon keeps its sandbox", (held) => held.get("held")(), 1],
  ["goes on loses its sandbox", () => mock.timers.tick(GRACE_MS), 2],
]) {
  test(`a run that was begun ahead and ${how}, and the next work waits for that`, async () => {
    const { work, held, compiled, sandboxes } = setUp();
    await work(build("jury"), [job("jury", "held"), build("a")]);
    const next = work(build("b"), build("jury"), job("jury"));
    await settle();
    assert.deepEqual(compiled, ["jury", "a"]);
    finish(held);
    assert.deepEqual(await next, ["jury()"]);
    assert.equal(sandboxes.filter(({ source }) => source === "jury").length, opened);
  });
}

for (const [during, step, printed] of [
  ["a run", job("a", "held"), []],
  ["a watched run", job("a", "held", true), ["so far"]],
  ["a build", build("held"), []],
]) {
  test(`Stop during ${during} reports what is known, and ends the solution`, async () => {
    const { work, stop, open } = setUp();
    const runs = work(build("a"), job("a", "1"), step, job("a", "2"));
    await settle();
    stop();
    assert.deepEqual([await runs, open()], [["a(1)", ...printed], []]);
  });
}

test("a sandbox that fails to open is told to Python, and is opened anew next time", async () => {
  const { work, sandboxes } = setUp();
  const heard = await work(build("no sandbox"), build("no sandbox"));
  assert.deepEqual([heard, sandboxes.length], [["no sandbox", "no sandbox"], 2]);
});

test("when Python is replaced the work starts over, but only twice", async () => {
  const dying = (times) => (python) => [build("a"), python < times ? "die" : job("a")];
  const { workOn, compiled } = setUp();
  assert.deepEqual([await workOn(dying(2)), compiled], [["a()"], ["a"]]);
  await assert.rejects(setUp().workOn(dying(3)), /died/);
});

test("the slots are as many as the cores and the memory allow, and one on a phone", () => {
  const count = (hardwareConcurrency, deviceMemory, isHandheld = false) =>
    slotCount({ hardwareConcurrency, deviceMemory }, isHandheld);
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
