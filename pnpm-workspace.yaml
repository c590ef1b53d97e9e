packages:
  - packages/*
  - apps/*

# Lets `npx pnpm start` and `npx pnpm test` install first in a fresh clone.
permissions:
  pixi.js:
    skills: false

verifyDepsBeforeRun: install
