import { decodeText, encodeReplay, type FileData, type Replay } from "@tick-arcade/core";
import * as v from "valibot";
import { LONGEST_NAME } from "../../storage/settings.ts";
import { jsonFile } from "../../ui/files.ts";
import { readCode, writeCode } from "./code.ts";

const VERSION = 1;

const Name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
/** Whose run it is, and the level's title, which a replay does not keep. */
const Label = v.object({ name: Name, title: v.optional(Name) });
const Content = v.object({ ...Label.entries, replay: v.string() });

const labelOf = (name: string, title?: string) => ({
  name: name.trim().slice(0, LONGEST_NAME),
  title: title?.slice(0, LONGEST_NAME),
});

/** The part of a link after `#/challenge/`. */
export function writeChallenge(name: string, replay: Replay, title?: string): Promise<string> {
  return writeCode(VERSION, { ...labelOf(name, title), replay: encodeReplay(replay) });
}

/** What `writeChallenge` wrote, with the replay as its text. Throws a `LinkError`. */
export function readChallengeCode(code: string) {
  return readCode(code, VERSION, Content);
}

/** The file that is sent in a link's place: the replay with one more field, which other readers pass over. */
export function challengeFile(name: string, replay: Replay, title?: string): File {
  const challenge = { version: VERSION, ...labelOf(name, title) };
  const text = JSON.stringify({ ...JSON.parse(encodeReplay(replay)), challenge });
  return jsonFile(`${replay.game}-challenge.replay.json`, text);
}

/** The link's code for a replay file that is a challenge; undefined for any other replay. */
export async function challengeInFile(data: FileData, replay: Replay): Promise<string | undefined> {
  const text = decodeText(data);
  // Spares a long replay a second parse.
  const challenge = text.includes('"challenge"') ? JSON.parse(text).challenge : undefined;
  if (challenge === undefined) return undefined;
  if (challenge?.version > VERSION) throw new Error("the challenge is from a newer Tick Arcade");
  if (!v.is(Label, challenge)) throw new Error("the challenge was edited or damaged");
  return writeChallenge(challenge.name, replay, challenge.title);
}
