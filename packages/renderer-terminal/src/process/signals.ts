import { constants } from "node:os";
import process from "node:process";
import { whenInForeground } from "./foreground.js";

/** What to do as the process ends, stops and goes on. */
export interface Lifecycle {
  /** Puts the terminal back for good. Safe to repeat. */
  restore(): void;
  /** The player asks to leave. */
  quit(): void;
  /** Puts the terminal back until `resume`. Both are safe to repeat. */
  suspend(): void;
  resume(): void;
}

/** The listeners that guard a terminal. */
export interface Guard {
  /** Does what Ctrl+Z does outside raw mode. */
  stopJob(): void;
  disarm(): void;
}

/** Lets a signal take its usual course, unless the program listens for it too. */
export function raise(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 0) return;
  // Windows tells of a closed console as SIGHUP, but cannot send one.
  if (process.platform === "win32" && signal === "SIGHUP") process.exit(128 + constants.signals.SIGHUP);
  else process.kill(process.pid, signal);
}

/**
 * Takes away Node's own handler of a signal, as removing the last listener does, and keeps any of the program's. That
 * handler may run on another thread, and so be stopped halfway when a background job goes on and is stopped again.
 */
export function leaveToSystem(signal: NodeJS.Signals): void {
  const ignore = (): void => {};
  process.on(signal, ignore).off(signal, ignore);
}

export function guardTerminal({ restore, quit, suspend, resume }: Lifecycle): Guard {
  const hasJobControl = process.platform !== "win32";
  let stopWaiting: (() => void) | undefined;

  function end(signal: NodeJS.Signals): void {
    restore();
    raise(signal);
  }

  function stop(target: number): void {
    stopWaiting?.();
    suspend();
    process.off("SIGTSTP", stopSelf);
    // This returns once the process goes on, or at once where there is no shell to stop it.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", stopSelf);
    stopWaiting = whenInForeground(resume);
  }

  function stopSelf(): void {
    stop(process.pid);
  }

  // Node emits `exit` before it prints an uncaught error, so the error lands on the restored screen.
  const listeners = Object.entries({
    exit: restore,
    SIGINT: quit,
    SIGTERM: end,
    SIGHUP: end,
    ...(hasJobControl && { SIGQUIT: end, SIGTSTP: stopSelf }),
  });
  const events: NodeJS.EventEmitter = process;
  // First in line, so that what the program's own listeners print is not lost with the alternate screen.
  for (const [event, listener] of listeners) events.prependListener(event, listener);
  return {
    stopJob() {
      // The whole process group, or the shell would go on waiting for a parent such as npx.
      if (hasJobControl) stop(0);
    },
    disarm() {
      stopWaiting?.();
      for (const [event, listener] of listeners) events.off(event, listener);
    },
  };
}
