// Loaded into a server, to tell the relay's benchmark its processor time or its live heap.
process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send(question === "memory" ? process.memoryUsage().heapUsed : user + system);
});
