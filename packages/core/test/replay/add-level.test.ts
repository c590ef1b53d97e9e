import { Button, createGame, createRecorder, pacmen, verifyReplay } from "@tick-arcade/core";
import { expect, test } from "vitest";

const [short, long] = ["3 5 0\n#####\n#a* #\n#####", "3 9 0\n#########\n#a  * #&#\n#########"].map((text) =>
  pacmen.parseLevel(text),
);
const ONWARD = { buttons: Button.Right };

function clear(recorder) {
  while (recorder.game.phase === "playing") recorder.step(ONWARD);
  recorder.step({ buttons: Button.Confirm });
}

test.each([1, 2])("a run of %i goes on into a larger level that is added during play", (players) => {
  const game = createGame(pacmen, { levels: [short], players });
  const recorder = createRecorder(game);
  const start = game.hash();
  recorder.step(ONWARD);
  const before = game.hash();
  recorder.addLevel(long);
  expect([game.hash(), recorder.steps]).toEqual([before, 1]);

  clear(recorder);
  expect([game.level, game.tiles.columns]).toEqual([2, 9]);
  clear(recorder);
  const replay = recorder.toReplay();
  expect(replay.levels).toEqual([short.text, long.text]);
  expect(verifyReplay(pacmen, replay)).toMatchObject({ ok: true, result: { phase: "won", level: 2 } });
  expect(() => recorder.addLevel(long)).toThrow("a run that is over");
  recorder.rewind(Number.POSITIVE_INFINITY);
  expect(game.hash()).toBe(start);
});

test("what is no level of the game is refused, and the run is as it was", () => {
  const recorder = createRecorder(createGame(pacmen, { levels: [short] }));
  recorder.step(ONWARD);
  expect(() => recorder.addLevel({ text: "nothing" })).toThrow(RangeError);
  clear(recorder);
  expect(verifyReplay(pacmen, recorder.toReplay()).result.phase).toBe("won");
});

test.each([1, 199, 200, 1000])(
  "a level added at step %i leaves the run as if it had always been there",
  (steps) => {
    const [grown, whole] = [[short], [short, long]].map((levels) => {
      const recorder = createRecorder(createGame(pacmen, { levels }));
      while (recorder.steps < steps) recorder.step();
      return recorder;
    });
    const { changes } = grown.game;
    grown.addLevel(long);
    expect(grown.game.changes - changes, "steps played again").toBeLessThan(210);
    expect(grown.game.isAt(whole.game.snapshot())).toBe(true);
    for (const recorder of [grown, whole]) {
      recorder.rewind(450);
      clear(recorder);
      clear(recorder);
    }
    expect(grown.toReplay()).toEqual(whole.toReplay());
  },
);

test("the events of the last step outlast an added level, and other snapshots no longer fit", () => {
  const play = (idle) => {
    const recorder = createRecorder(createGame(pacmen, { levels: [short, short] }));
    while (recorder.steps < idle) recorder.step();
    while (recorder.game.phase === "playing") recorder.step(ONWARD);
    return recorder;
  };
  // The level is cleared on the very step of which the recorder keeps a snapshot.
  const recorder = play(200 - play(0).steps);
  const [events, snapshot] = [structuredClone(recorder.game.events), recorder.game.snapshot()];
  recorder.addLevel(long);
  expect([recorder.steps, events.at(-1).type]).toEqual([200, "finished-level"]);
  expect(recorder.game.events).toEqual(events);
  expect(() => recorder.game.restore(snapshot)).toThrow("same levels");
});
