// Where a Python may be, and which of them workspace trust allows.

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";

const IS_WINDOWS = process.platform === "win32";
const SUFFIX = IS_WINDOWS ? ".exe" : "";
const NAMES = ["python3", "python", "python3.13", "python3.12", "python3.11", "py"];

interface PythonExtension {
  environments: {
    getActiveEnvironmentPath(): { path: string };
    resolveEnvironment(path: string): Promise<{ executable: { uri?: vscode.Uri } } | undefined>;
    onDidChangeActiveEnvironmentPath: vscode.Event<unknown>;
  };
}

/** The interpreter that `lbj.python` names, unless the setting is empty or must be ignored. */
export function configured(): string | undefined {
  const setting = vscode.workspace.getConfiguration("lbj").get<string>("python")?.trim();
  if (!setting) return undefined;
  const base = folders()[0] ?? homedir();
  const written = setting.replace(/^~(?=[/\\])/, homedir).replace("${workspaceFolder}", () => base);
  const python = onPath(written)[0] ?? path.resolve(base, written);
  return isAllowed(python) ? python : undefined;
}

/** The others that exist, best first. */
export async function discovered(): Promise<string[]> {
  const selected = await selectedInPythonExtension();
  const found = [
    ...(selected ? [selected] : []),
    ...folders().flatMap((folder) =>
      [".venv", "venv"].map((name) => pythonOf(path.join(folder, name))),
    ),
    // pipx and uv link the command to an environment whose Python is not on the PATH.
    ...onPath("lbj-lsp").map((link) => path.join(realpathSync(link), "..", `python${SUFFIX}`)),
    ...NAMES.flatMap(onPath),
  ];
  return [...new Set(found)].filter((python) => existsSync(python) && isAllowed(python));
}

export function pythonOf(environment: string): string {
  return path.join(environment, IS_WINDOWS ? "Scripts" : "bin", `python${SUFFIX}`);
}

export function onInterpreterChange(listener: () => void): vscode.Disposable {
  const subscriptions = [
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("lbj.python")) listener();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(listener),
    vscode.workspace.onDidGrantWorkspaceTrust(() => {
      void followPythonExtension();
      listener();
    }),
  ];
  async function followPythonExtension() {
    const environments = await pythonEnvironments();
    environments?.onDidChangeActiveEnvironmentPath(listener, undefined, subscriptions);
  }
  void followPythonExtension();
  return new vscode.Disposable(() => {
    vscode.Disposable.from(...subscriptions).dispose();
  });
}

async function selectedInPythonExtension(): Promise<string | undefined> {
  const environments = await pythonEnvironments();
  const active = await environments?.resolveEnvironment(
    environments.getActiveEnvironmentPath().path,
  );
  return active?.executable.uri?.fsPath;
}

/** Not asked without trust, since a workspace's settings may have made its choice. */
async function pythonEnvironments(): Promise<PythonExtension["environments"] | undefined> {
  if (!vscode.workspace.isTrusted) return undefined;
  const extension = vscode.extensions.getExtension<PythonExtension>("ms-python.python");
  return extension?.activate().then(
    (api) => api.environments,
    () => undefined,
  );
}

function onPath(name: string): string[] {
  if (name !== path.basename(name)) return [];
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name.endsWith(SUFFIX) ? name : name + SUFFIX))
    .filter(existsSync);
}

function folders(): string[] {
  return (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
}

/** A virtual environment's Python is a link to the outside, so its folder is tested as well. */
function isAllowed(python: string): boolean {
  if (vscode.workspace.isTrusted) return true;
  const places = [python, resolved(python), resolved(path.dirname(python))];
  const roots = folders().flatMap((folder) => [folder, resolved(folder)]);
  return !roots.some((root) => places.some((place) => isWithin(root, place)));
}

function resolved(place: string): string {
  return existsSync(place) ? realpathSync(place) : place;
}

function isWithin(root: string, place: string): boolean {
  const relative = path.relative(root, place);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
