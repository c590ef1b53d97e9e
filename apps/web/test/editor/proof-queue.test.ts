import { setImmediate } from "node:timers/promises";
import { prove } from "@tick-arcade/bots";
import { pacmen, verifyReplay } from "@tick-arcade/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { ProofQueue } from "../../src/screens/editor/proving/proof-queue.ts";
import { maze, mazeText } from "./support.ts";

const [first, second] = [maze("a*"), maze("a#*")];

/** A worker that answers when the test says so. */
class HeldWorker {
  questions = [];
  hasEnded = false;
  ask(_job, text, options) {
    this.questions.push({ text, ...options });
    return new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
  }
  end() {
    this.hasEnded = true;
  }
  async answer(verdict, rest = {}) {
    this.resolve({ verdict, ...rest });
    await setImmediate();
  }
  async fail(message) {
    this.end();
    this.reject(new Error(message));
    await setImmediate();
  }
}

function proving(...levels) {
  const workers = [];
  const prover = new ProofQueue(pacmen, () => workers[workers.push(new HeldWorker()) - 1]);
  prover.want(levels);
  return { prover, workers, verdicts: () => [first, second].map((level) => prover.verdictOn(level).verdict) };
}

test("an edit ends the search under way, and its late answer is shown for nothing", async () => {
  const { prover, workers, verdicts } = proving(first);
  prover.want([second]);
  await workers[0].answer("beatable");
  expect([workers[0].hasEnded, ...verdicts()]).toEqual([true, "checking", "checking"]);
  await workers[1].answer("impossible");
  expect(verdicts()).toEqual(["checking", "impossible"]);
});

test("the open level goes first, then the rest, in one worker", async () => {
  const { workers, verdicts } = proving(second, first, second);
  await workers[0].answer("impossible");
  await workers[0].answer("beatable");
  expect(workers[0].questions.map(({ text }) => text)).toEqual([mazeText("a#*"), mazeText("a*")]);
  expect([workers.length, ...verdicts()]).toEqual([1, "beatable", "impossible"]);
});

test("an undone edit needs no new search", async () => {
  const { prover, workers } = proving(first);
  await workers[0].answer("beatable");
  prover.want([second]);
  await workers[0].answer("impossible");
  expect(prover.verdictOn(maze("a*")).verdict).toBe("beatable");
});

test("a verdict is never shown under other rules, and a wrong rule is told at once", async () => {
  const { prover, workers, verdicts } = proving(first);
  await workers[0].answer("beatable");
  prover.useRules({ playerSpeed: 3 });
  prover.want([first]);
  expect([verdicts()[0], workers[0].questions[1].rules]).toEqual(["checking", { playerSpeed: 3 }]);
  prover.useRules({ playerSpeed: -1 });
  expect(prover.verdictOn(first).faults[0].message).toContain("playerSpeed");
  prover.useRules(undefined);
  expect(verdicts()[0]).toBe("beatable");
});

test("an edit off the last route is beatable at once, until the search has its own win", async () => {
  const proofOf = (level) => prove(pacmen, pacmen.parseLevel(mazeText(...level.grid)));
  const [walled, decorated, opened, blocked] = ["a#*  ", "a#* #", "a *  ", "a#*  "].map((top, index) =>
    maze(top, index === 3 ? " #   " : "     "),
  );
  const { prover, workers } = proving(walled);
  const tell = (proof) => workers.at(-1).answer(proof.verdict, proof);
  await tell(proofOf(walled));

  prover.want([blocked]);
  expect(prover.verdictOn(blocked).verdict).toBe("checking");
  prover.want([decorated]);
  const { replay, route } = prover.verdictOn(decorated);
  expect([verifyReplay(pacmen, replay).ok, replay.levels]).toEqual([true, [mazeText(...decorated.grid)]]);
  expect(route).toEqual(proofOf(walled).route);
  await tell({ verdict: "unknown" });
  expect(prover.verdictOn(decorated).verdict).toBe("beatable");

  prover.want([opened]);
  const detour = prover.verdictOn(opened).replay.result.ticks;
  await tell(proofOf(opened));
  expect(prover.verdictOn(opened).replay.result.ticks).toBeLessThan(detour);
});

test("the last win gives way to a search that finds it to depend on luck", async () => {
  const { prover, workers } = proving(first);
  await workers[0].answer("beatable", prove(pacmen, pacmen.parseLevel(mazeText("a*"))));
  const edited = maze("a* ");
  prover.want([edited]);
  expect(prover.verdictOn(edited).verdict).toBe("beatable");
  await workers[0].answer("unknown", { dependsOnLuck: true });
  expect(prover.verdictOn(edited).verdict).toBe("unknown");
});

test("a win that cannot be played in the page keeps its verdict, and the next edit is searched", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { prover, workers, verdicts } = proving(first);
  await workers[0].answer("beatable");
  expect(() => vi.runAllTimers()).not.toThrow();
  prover.want([second]);
  expect([workers[0].questions.length, ...verdicts()]).toEqual([2, "beatable", "checking"]);
});

test("an invalid level is told at once, with its cells, and never reaches the worker", () => {
  const twins = maze("a*a");
  const { prover, workers } = proving(twins);
  expect(prover.verdictOn(twins)).toMatchObject({
    verdict: "invalid",
    faults: [{ cell: { row: 0, column: 2 } }],
  });
  expect(workers).toEqual([]);
});

test("each Try harder searches for longer", async () => {
  const { prover, workers, verdicts } = proving(first);
  for (let round = 0; round < 2; round++) {
    await workers[0].answer("unknown");
    prover.tryHarder(first);
  }
  expect([verdicts()[0], workers[0].questions.map(({ effort }) => effort)]).toEqual(["checking", [1, 4, 16]]);
});

test("a worker that fails gives unknown, and the next level gets a new one", async () => {
  const { workers, verdicts } = proving(first, second);
  await workers[0].fail("its code did not load");
  await workers[1].answer("impossible");
  expect(verdicts()).toEqual(["unknown", "impossible"]);
});
