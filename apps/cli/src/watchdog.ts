// The thread that watches the main one, once that has a user's code in it.

import { Session } from "node:inspector";
import { workerData } from "node:worker_threads";
import { watchHeartbeat } from "./common/heartbeat.ts";

watchHeartbeat(workerData, () => {
  // Only the inspector can make a thread that is in a loop run something else.
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'process.emit("hang")' });
  session.disconnect();
});
