export { type Detection, detectGame, findGame, type GameName, games } from "./catalog.ts";
export type { Level } from "./engine/blueprint.ts";
export type { GameEvent } from "./engine/events.ts";
export { Button, type Input, type Point } from "./engine/input.ts";
export type { InspectedEntity, Inspection } from "./engine/inspect.ts";
export { isFinal, type Phase } from "./engine/phase.ts";
export type { EntityView, Heading, Tag } from "./engine/prefab.ts";
export { describeValue } from "./engine/quote.ts";
export { createRandom } from "./engine/random.ts";
export type { Rule, RuleTable, RuleValue, RuleValues } from "./engine/rule.ts";
export type { Snapshot } from "./engine/snapshot.ts";
export { refuseUnknown } from "./engine/unknown-names.ts";
export { CORE_VERSION } from "./engine/version.ts";
export { orchard } from "./games/orchard/index.ts";
export type { OrchardStatus } from "./games/orchard/status.ts";
export { pacmen } from "./games/pacmen/index.ts";
export type { PacmenStatus } from "./games/pacmen/status.ts";
export { peach } from "./games/peach/index.ts";
export { peachReach } from "./games/peach/reach.ts";
export type { PeachStatus } from "./games/peach/status.ts";
export type { Difficulty, DifficultyTable } from "./games/stars/difficulty.ts";
export { stars } from "./games/stars/index.ts";
export type { StarsStatus } from "./games/stars/status.ts";
export { type FileHead, HEAD_BYTES, type Recognition } from "./levels/file-head.ts";
export { type Files, folderOf, type LevelFolder } from "./levels/folder.ts";
export type { Cell, Drawing, GridFormat, GridLevel, LegendEntry, Sheet } from "./levels/grid.ts";
export { formatProblem, LevelError, type Problem } from "./levels/problems.ts";
export { decodeText, type FileData, MAX_LEVEL_BYTES, MAX_LEVEL_FILE_BYTES } from "./levels/text.ts";
export { levelTitle } from "./levels/title.ts";
export { buttonOf, type ManualControl } from "./manual/controls.ts";
export type { HelpGroup } from "./manual/help.ts";
export { type Manual, manualOf, promptOf } from "./manual/manual.ts";
export { minutesAndSeconds } from "./manual/wording.ts";
export { decodeReplay, encodeReplay } from "./replay/encoding.ts";
export { replayLength } from "./replay/packed-inputs.ts";
export { createPlayback, type Playback } from "./replay/playback.ts";
export { createRecorder, type Recorder, resumeRecorder } from "./replay/recorder.ts";
export {
  MAX_REPLAY_HOURS,
  type Replay,
  ReplayError,
  type ReplayFault,
  type ReplayResult,
} from "./replay/replay.ts";
export { optionsOfReplay, startRun } from "./replay/start.ts";
export { type Mismatch, type Verification, verifyReplay } from "./replay/verify.ts";
export { statusAfterPrompt } from "./runtime/after-prompt.ts";
export { type Clock, createClock } from "./runtime/clock.ts";
export { createGame } from "./runtime/define-game.ts";
export type { GameDefinition, GameOptions } from "./runtime/definition.ts";
export type { Game } from "./runtime/game.ts";
export { type FileIdentity, foreignFile, identifyFile, mistakenFile } from "./runtime/identify-file.ts";
export { createInputLatch, type InputLatch } from "./runtime/input-latch.ts";
export type { Action, HelpEntry, ManualText, Prompt, Readout } from "./runtime/manual-text.ts";
export type { ResolvedOptions } from "./runtime/options.ts";
export { playableVersions, resolveRules, rulesOf } from "./runtime/rules.ts";
export { RULES_FILE, readRules, writeRules } from "./runtime/rules-file.ts";
export { fingerprint, type Run, runOf } from "./runtime/run.ts";
export { requireSameCore } from "./runtime/same-core.ts";
export type { PlayerStatus, Status } from "./runtime/status.ts";
export { checkpointLevels, type Survey, type SurveyedThing, surveyLevel } from "./runtime/survey.ts";
export type { TileView } from "./runtime/tile-view.ts";
export { type Frame, type InputSource, STILL } from "./session/loop.ts";
export { createPredictor } from "./session/predict.ts";
export {
  type BotSource,
  createSession,
  type Mode,
  type Session,
  type SessionOptions,
  SHORT_REWIND_SECONDS,
} from "./session/session.ts";
export { createTransport, type Transport } from "./session/transport.ts";
export { titledText } from "./titled-text.ts";
