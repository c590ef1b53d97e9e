packages:
  - packages/*
  - apps/*
  - docs/examples

# Lets `npx pnpm start` and `npx pnpm test` install first in a fresh clone.
permissions:
  node-pty:
    build: false
  pixi.js:
    skills: false

verifyDepsBeforeRun: install
