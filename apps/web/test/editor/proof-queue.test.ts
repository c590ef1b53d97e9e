import { setImmediate } from "node:timers/promises";
import { signal } from "@preact/signals";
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
  ask(_job, run, effort) {
    this.questions.push({ text: run.levels[0], rules: run.rules, effort });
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
  const rules = signal();
  const proofs = new ProofQueue(
    pacmen,
    () => rules.value,
    () => workers[workers.push(new HeldWorker()) - 1],
  );
  proofs.want(levels);
  return {
    proofs,
    rules,
    workers,
    verdicts: () => [first, second].map((level) => proofs.verdictOn(level).verdict),
  };
}

test("an edit ends the search under way, and its late answer is shown for nothing", async () => {
  const { proofs, workers, verdicts } = proving(first);
  proofs.want([second]);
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
  const { proofs, workers } = proving(first);
  await workers[0].answer("beatable");
  proofs.want([second]);
  await workers[0].answer("impossible");
  expect(proofs.verdictOn(maze("a*")).verdict).toBe("beatable");
});

test("a verdict is never shown under other rules, and a wrong rule is told at once", async () => {
  const { proofs, rules, workers, verdicts } = proving(first);
  await workers[0].answer("beatable");
  rules.value = { playerSpeed: 3 };
  proofs.want([first]);
  expect([verdicts()[0], workers[0].questions[1].rules.playerSpeed]).toEqual(["checking", 3]);
  rules.value = { playerSpeed: -1 };
  expect(proofs.verdictOn(first).faults[0].message).toContain("playerSpeed");
  rules.value = undefined;
  expect(verdicts()[0]).toBe("beatable");
});

test("an edit off the last route is beatable at once, until the search has its own win", async () => {
  const proofOf = (level) => prove(pacmen, pacmen.parseLevel(mazeText(...level.grid)));
  const [walled, decorated, opened, blocked] = ["a#*  ", "a#* #", "a *  ", "a#*  "].map((top, index) =>
    maze(top, index === 3 ? " #   " : "     "),
  );
  const { proofs, workers } = proving(walled);
  const tell = (proof) => workers.at(-1).answer(proof.verdict, proof);
  await tell(proofOf(walled));

  proofs.want([blocked]);
  expect(proofs.verdictOn(blocked).verdict).toBe("checking");
  proofs.want([decorated]);
  const { replay, route } = proofs.verdictOn(decorated);
  expect([verifyReplay(pacmen, replay).ok, replay.levels]).toEqual([true, [mazeText(...decorated.grid)]]);
  expect(route).toEqual(proofOf(walled).route);
  await tell({ verdict: "unknown" });
  expect(proofs.verdictOn(decorated).verdict).toBe("beatable");

  proofs.want([opened]);
  const detour = proofs.verdictOn(opened).replay.result.ticks;
  await tell(proofOf(opened));
  expect(proofs.verdictOn(opened).replay.result.ticks).toBeLessThan(detour);
});

test("the last win gives way to a search that finds it to depend on luck", async () => {
  const { proofs, workers } = proving(first);
  await workers[0].answer("beatable", prove(pacmen, pacmen.parseLevel(mazeText("a*"))));
  const edited = maze("a* ");
  proofs.want([edited]);
  expect(proofs.verdictOn(edited).verdict).toBe("beatable");
  await workers[0].answer("unknown", { dependsOnLuck: true });
  expect(proofs.verdictOn(edited).verdict).toBe("unknown");
});

test("a win that cannot be played in the page keeps its verdict, and the next edit is searched", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { proofs, workers, verdicts } = proving(first);
  await workers[0].answer("beatable");
  expect(() => vi.runAllTimers()).not.toThrow();
  proofs.want([second]);
  expect([workers[0].questions.length, ...verdicts()]).toEqual([2, "beatable", "checking"]);
});

test("an invalid level is told at once, with its cells, and never reaches the worker", () => {
  const twins = maze("a*a");
  const { proofs, workers } = proving(twins);
  expect(proofs.verdictOn(twins)).toMatchObject({
    verdict: "invalid",
    faults: [{ cell: { row: 0, column: 2 } }],
  });
  expect(workers).toEqual([]);
});

test("each Try harder searches for longer", async () => {
  const { proofs, workers, verdicts } = proving(first);
  for (let round = 0; round < 2; round++) {
    await workers[0].answer("unknown");
    proofs.tryHarder(first);
  }
  expect([verdicts()[0], workers[0].questions.map(({ effort }) => effort)]).toEqual(["checking", [1, 4, 16]]);
});

test("a worker that fails gives unknown, and the next level gets a new one", async () => {
  const { workers, verdicts } = proving(first, second);
  await workers[0].fail("its code did not load");
  await workers[1].answer("impossible");
  expect(verdicts()).toEqual(["unknown", "impossible"]);
});
