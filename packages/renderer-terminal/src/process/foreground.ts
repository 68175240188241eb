import { type ChildProcess, spawn } from "node:child_process";

/** Time to hear the SIGTERM or SIGHUP that a shell sends along with its SIGCONT, before the job is stopped again. */
const GRACE_MILLISECONDS = 50;

/**
 * Calls `then` once a job that was stopped has its terminal again: after `fg`, but not `bg` or `kill`. The result cancels.
 *
 * The system stops a background job that sets its terminal's modes. Node cannot ask whether it is one, and would be
 * stopped inside that call, deaf to any signal. So `stty` makes the call, for a mode that every shell has on anyway.
 */
export function whenInForeground(then: () => void): () => void {
  let probe: ChildProcess | undefined;
  let timer = setTimeout(ask, GRACE_MILLISECONDS);

  function ask(): void {
    probe = spawn("exec stty isig </dev/tty", { shell: true, stdio: "ignore" });
    // A failure to start ends in `close` too.
    probe.on("error", () => {}).on("close", onAnswer);
  }

  function onAnswer(_: number | null, signal: NodeJS.Signals | null): void {
    // A signal for the whole job is no answer, though the program may outlive it.
    if (signal) timer = setTimeout(ask, GRACE_MILLISECONDS);
    else then();
  }

  return () => {
    clearTimeout(timer);
    probe?.off("close", onAnswer).kill("SIGKILL");
  };
}
