export { createRelay, type Relay, type RelayOptions } from "./relay/relay.ts";
export type { RelayLine } from "./relay/relay-room.ts";
export type { Seat } from "./rollback/input.ts";
export { Match, type MatchOptions, type Terms } from "./rollback/match.ts";
export {
  type OnlineFrame,
  Rollback,
  type RollbackMessage,
  type RollbackOptions,
  type Timing,
} from "./rollback/rollback.ts";
export type { Socket } from "./room/connection.ts";
export { MAX_NAME_LENGTH } from "./room/messages.ts";
export type { RoomOptions } from "./room/options.ts";
export type { RoomProblem } from "./room/problem.ts";
export { hostRoom, joinRoom, type Room } from "./room/room.ts";
export type { RoomMode, RoomState, RoomWait } from "./room/state.ts";
export { describeRoom, nameOf } from "./room/words.ts";
export {
  invitationTo,
  RELAY_FILE,
  type RelayPlace,
  readInvitation,
  readRelayFile,
  roomOfPath,
  siteOf,
  socketAddress,
} from "./wire/links.ts";
export { BadMessage } from "./wire/message.ts";
export { BEAT_MS, RELAY_LIMITS, RelayClose } from "./wire/relay-protocol.ts";
