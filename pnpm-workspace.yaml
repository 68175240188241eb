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

patchedDependencies:
  # It reads past a scan whose last restart interval is short. The loader bundles the mended decoder.
  jpeg-js@0.4.4: packages/loader/patches/jpeg-js@0.4.4.patch
  # Damaged data can keep it copying for minutes, and given a buffer it does not say how much it wrote. The Tiled reader bundles it mended.
  fzstd@0.1.1: packages/tiled/patches/fzstd@0.1.1.patch
