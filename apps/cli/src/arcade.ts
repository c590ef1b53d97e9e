#!/usr/bin/env node
import { CommanderError } from "commander";
import { abort, Exit, exit, reportError } from "./common/errors.ts";
import { flush } from "./common/output.ts";
import { createProgram } from "./program.ts";

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") abort(error);
  });
}
process.on("uncaughtException", (error) => abort(error));

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has had its say already.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Exit.fine : Exit.unusable;
  else process.exitCode = reportError(error);
}

// A timer or a socket that a user's module left open must not keep the command from ending.
await Promise.all([flush(process.stdout), flush(process.stderr)]);
exit();
