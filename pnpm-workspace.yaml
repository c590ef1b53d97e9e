packages:
  - packages/*
  - apps/*

# Lets `npx pnpm start` and `npx pnpm test` install first in a fresh clone.
verifyDepsBeforeRun: install
