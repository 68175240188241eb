packages:
  - apps/*
  - games
  - packages/*

# `npx pnpm start` and `npx pnpm test` install first, so they work on a fresh clone.
verifyDepsBeforeRun: install

ignoredBuiltDependencies:
  # Its binary comes in an optional package; its install script only checks it.
  - esbuild
  # It can take minutes to compile, and playing does not use it. `pnpm test` and `pnpm build:addon` build it.
  - libxmljs2
