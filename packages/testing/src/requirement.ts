import { describe, it } from "vitest";

/** Declares a group of tests. */
export type Describe = (name: string, tests: () => void) => void;

/** A `describe` for tests that need a program. Without it they are skipped, and say so; in CI they fail. */
export function describeNeeding(program: string, isPresent: boolean): Describe {
  return (name, tests) => {
    if (isPresent) {
      describe(name, tests);
    } else if (process.env.CI) {
      it(name, () => {
        throw new Error(`CI must run these tests, and they need ${program}`);
      });
    } else {
      // The reporter hides the names of skipped tests, and the console of a file that has no others.
      process.stderr.write(`SKIPPED "${name}": these tests need ${program}\n`);
      describe.skip(`${name} (skipped: needs ${program})`, tests);
    }
  };
}
