import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { type Describe, describeNeeding } from "./requirement.js";
import { createScreen, type Screen } from "./screen.js";

const BRIDGE = fileURLToPath(new URL("run-on-pty.py", import.meta.url));

/** `describe`, for tests that call `runInTerminal`. */
export const describeInTerminal: Describe = describeNeeding(
  "python3, to make a pseudo-terminal",
  spawnSync("python3", ["-c", "import termios"]).status === 0,
);

/** What the arrow keys and Ctrl+C send, for `type`. */
export const KEY = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", interrupt: "\x03" } as const;

export interface TerminalOptions {
  /** By default 80 by 24. */
  readonly columns?: number;
  readonly rows?: number;
  readonly cwd?: string;
  /** Laid over a plain true-colour environment. `undefined` unsets a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Whether the terminal has the kitty keyboard protocol, or which of its flags. Zellij has 1. */
  readonly kitty?: boolean | number;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

/** A command that is running on a pseudo-terminal, and its screen. */
export interface RunningTerminal extends Omit<Screen, "write"> {
  type(text: string): void;
  resize(columns: number, rows: number): void;
  signal(name: NodeJS.Signals): void;
  /** Closes the terminal under the command, as closing its window does. */
  hangUp(): void;
  /** All that the command has written, escape codes included. */
  output(): string;
  /** Waits for text on the screen, or for a condition. Failing, it shows the screen. */
  waitFor(wanted: string | RegExp | (() => boolean)): Promise<void>;
  /** What a shell would trip on if it got the terminal now, such as "raw mode". Empty once it is restored. */
  leftovers(): string[];
  /** Resolves when the command has ended and the screen shows all that it wrote. */
  readonly exited: Promise<Exit>;
}

/** Runs a command on a real pseudo-terminal. Call it inside a test: the command is killed when that ends. */
export function runInTerminal(command: readonly string[], options: TerminalOptions = {}): RunningTerminal {
  const { columns = 80, rows = 24, cwd, kitty = false } = options;
  const { PATH, HOME, TMPDIR } = process.env;
  const env = { PATH, HOME, TMPDIR, LANG: "C.UTF-8", TERM: "xterm", COLORTERM: "truecolor", ...options.env };
  const bridge = spawn("python3", [BRIDGE, String(columns), String(rows), ...command], {
    cwd,
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const order = (message: object): void => void bridge.stdin.write(`${JSON.stringify(message)}\n`);
  // An order may cross with the end of the command.
  bridge.stdin.on("error", () => undefined);
  onTestFinished(() => void bridge.stdin.end());

  const screen = createScreen(columns, rows);
  const { emulator } = screen;
  const chunks: Buffer[] = [];
  const output = (): string => Buffer.concat(chunks).toString();
  const kittyStacks: Record<string, number[]> = { normal: [], alternate: [] };
  let isRaw = false;

  emulator.onData((reply) => order({ type: reply }));
  for (const prefix of "?><") {
    emulator.parser.registerCsiHandler({ prefix, final: "u" }, ([flags]) => {
      const stack = kittyStacks[emulator.buffer.active.type] ?? [];
      if (prefix === ">") stack.push(Number(flags) & (kitty === true ? 31 : Number(kitty)));
      else if (prefix === "<") stack.pop();
      else if (kitty) order({ type: `\x1b[?${stack.at(-1) ?? 0}u` });
      return true;
    });
  }

  async function follow(): Promise<Exit> {
    for await (const line of createInterface({ input: bridge.stdout })) {
      const report: { data?: string; exit?: Exit; raw: boolean } = JSON.parse(line);
      const chunk = Buffer.from(report.data ?? "", "base64");
      await screen.write(chunk);
      chunks.push(chunk);
      isRaw = report.raw;
      if (report.exit) return report.exit;
    }
    return { code: null, signal: "SIGKILL" };
  }

  return {
    ...screen,
    type: (text) => order({ type: text }),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      order({ resize: [newColumns, newRows] });
    },
    signal: (name) => order({ signal: name }),
    hangUp: () => order({ hangUp: true }),
    output,
    waitFor: (wanted) =>
      vi.waitFor(
        () => {
          const text = screen.text();
          if (
            typeof wanted === "function"
              ? wanted()
              : typeof wanted === "string"
                ? text.includes(wanted)
                : wanted.test(text)
          )
            return;
          throw new Error(`waited in vain for ${wanted}. The screen shows:\n${text}`);
        },
        { timeout: 30_000, interval: 10 },
      ),
    leftovers() {
      const written = output();
      const found = {
        "raw mode": isRaw,
        "alternate screen": emulator.buffer.active.type === "alternate",
        "hidden cursor": written.lastIndexOf("\x1b[?25l") > written.lastIndexOf("\x1b[?25h"),
        "no wrapping": !emulator.modes.wraparoundMode,
        "focus reports": emulator.modes.sendFocusMode,
        "mouse reports": emulator.modes.mouseTrackingMode !== "none",
        "kitty keyboard": Object.values(kittyStacks).flat().length > 0,
      };
      return Object.entries(found).flatMap(([name, isLeft]) => (isLeft ? [name] : []));
    },
    exited: follow(),
  };
}
