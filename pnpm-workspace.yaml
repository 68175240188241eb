packages:
  - apps/*
  - games
  - packages/*

# `npx pnpm start` and `npx pnpm test` install first, so they work on a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - libxmljs2

# esbuild's binary comes in an optional package; its install script only checks it.
ignoredBuiltDependencies:
  - esbuild
