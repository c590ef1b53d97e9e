#!/usr/bin/env node
import { CommanderError } from "commander";
import { Exit, reportError } from "./common/errors.ts";
import { createProgram } from "./program.ts";

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(reportError(error));
  });
}

// Commands set `process.exitCode` and return: `process.exit` would cut off output bound for a pipe.
try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has had its say already.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Exit.fine : Exit.unusable;
  else process.exitCode = reportError(error);
}
