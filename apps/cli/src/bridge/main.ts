// The Node child of the Python package. It answers one request after another, until its input ends.

import { exit, isLevelError, messageOf, showStack, UsageError } from "../common/errors.ts";
import { Batch } from "./batch.ts";
import { type Request, serve } from "./requests.ts";
import { Kind, receive, reserveStdout, sendBytes, sendJson } from "./wire.ts";

reserveStdout();
let batch: Batch | undefined;

for (let message = receive(); message; message = receive()) {
  try {
    if (!batch) {
      batch = await Batch.open(JSON.parse(message.body.toString()));
      sendJson(Kind.json, batch.describe());
    } else if (message.kind === Kind.bytes) {
      sendBytes(batch.step(message.body));
    } else {
      const answer = await serve(batch, JSON.parse(message.body.toString()) as Request);
      if (answer instanceof Uint8Array) sendBytes(answer);
      else sendJson(Kind.json, answer);
    }
  } catch (error) {
    showStack(error);
    const isRefusal = error instanceof RangeError || error instanceof UsageError || isLevelError(error);
    sendJson(isRefusal ? Kind.refusal : Kind.fault, messageOf(error));
  }
}
exit(0);
