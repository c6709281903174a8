// Finds the Python that has the server, by asking each one.

import * as vscode from "vscode";
import { CHOOSE_PYTHON, INSTALL, Problem, RESTART, SHOW_LOG } from "../notifications";
import { execute } from "../processes";
import { configured, discovered } from "./interpreters";

const PROBE_MILLISECONDS = 15_000;
const LACKS_SERVER = 42;
const PROBE = `import importlib.util, sys
sys.exit(1 if sys.version_info < (3, 11) else 0 if importlib.util.find_spec("lbj_lsp") else ${LACKS_SERVER})`;

enum Finding {
  Ready = "has LBJ",
  Bare = "does not have LBJ",
  Unusable = "is not a working Python 3.11 or later",
}

/** Keeps the working folder off `sys.path`, and without trust `PYTHONPATH` too. */
export function pythonArguments(...rest: string[]): string[] {
  return [...(vscode.workspace.isTrusted ? ["-P"] : ["-P", "-E"]), ...rest];
}

/** `own` is the Python of the extension's own environment, if that is installed. */
export async function serverPython(own: string[], log: vscode.LogOutputChannel): Promise<string> {
  const chosen = configured();
  if (chosen) {
    const finding = await examined(chosen, log);
    if (finding === Finding.Ready) return chosen;
    const remedy = finding === Finding.Bare ? "Install LBJ into it" : "Correct the setting";
    throw new Problem(
      `The setting lbj.python names ${chosen}, which ${finding}. ${remedy}, or clear the setting.`,
      { ...CHOOSE_PYTHON, ...RESTART },
    );
  }
  let hasPython = false;
  for (const python of [...(await discovered()), ...own]) {
    const finding = await examined(python, log);
    if (finding === Finding.Ready) return python;
    hasPython ||= finding === Finding.Bare;
  }
  if (!hasPython) throw noPython();
  throw new Problem(
    `No Python ${where()} has LBJ. Install the copy that comes with this extension into an ` +
      "environment of its own, or set lbj.python to a Python that has it.",
    { ...INSTALL, ...CHOOSE_PYTHON, ...SHOW_LOG },
  );
}

/** One from which to make an environment. */
export async function anyPython(log: vscode.LogOutputChannel): Promise<string> {
  for (const python of [configured(), ...(await discovered())]) {
    if (python && (await examined(python, log)) !== Finding.Unusable) return python;
  }
  throw noPython();
}

function noPython(): Problem {
  return new Problem(
    `LBJ needs Python 3.11 or later, and found none ${where()}. Install Python and restart ` +
      "the server, or set lbj.python to its path.",
    { ...CHOOSE_PYTHON, ...RESTART, ...SHOW_LOG },
  );
}

function where(): string {
  return vscode.workspace.isTrusted
    ? "in the workspace or on the PATH"
    : "outside this untrusted workspace";
}

async function examined(python: string, log: vscode.LogOutputChannel): Promise<Finding> {
  const launch = { cwd: __dirname, signal: AbortSignal.timeout(PROBE_MILLISECONDS) };
  const status = await execute(python, pythonArguments("-c", PROBE), launch).catch(() => null);
  const finding =
    status === 0 ? Finding.Ready : status === LACKS_SERVER ? Finding.Bare : Finding.Unusable;
  log.info(`${python} ${finding}.`);
  return finding;
}
