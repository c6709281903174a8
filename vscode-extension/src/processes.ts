// Child processes. None goes through a shell.

import { spawn } from "node:child_process";

const GRACE_MILLISECONDS = 2000;
const HAS_GROUPS = process.platform !== "win32";

export interface Launch {
  cwd: string;
  signal: AbortSignal;
  onOutput?: (text: string) => void;
}

/** Gives the exit status, or null if a signal ended the process. Rejects if it cannot start. */
export function execute(program: string, args: string[], launch: Launch): Promise<number | null> {
  return new Promise((resolve, reject) => {
    launch.signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd: launch.cwd,
      env: { ...process.env, PYTHONIOENCODING: "utf-8", PYTHONUNBUFFERED: "1" },
      stdio: ["ignore", "pipe", "pipe"],
      detached: HAS_GROUPS, // so that cancelling reaches the child's own children
      windowsHide: true,
    });
    let deadline: NodeJS.Timeout | undefined;
    const send = (signal: NodeJS.Signals) => {
      try {
        if (HAS_GROUPS && child.pid) process.kill(-child.pid, signal);
        else child.kill(signal);
      } catch {
        // It has ended already.
      }
    };
    const cancel = () => {
      send("SIGINT");
      deadline = setTimeout(send, GRACE_MILLISECONDS, "SIGKILL");
    };
    launch.signal.addEventListener("abort", cancel);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => launch.onOutput?.(text));
    }
    child.on("error", reject).on("close", (status) => {
      clearTimeout(deadline);
      launch.signal.removeEventListener("abort", cancel);
      resolve(status);
    });
  });
}
