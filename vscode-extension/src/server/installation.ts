// The extension's own environment, made from the wheel that is packed beside this code.

import { existsSync, readdirSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import * as path from "node:path";
import type * as vscode from "vscode";
import { cancellable, INSTALL, Problem, SHOW_LOG } from "../notifications";
import { execute } from "../processes";
import { pythonOf } from "./interpreters";
import { anyPython, pythonArguments } from "./search";

export class Installation {
  private readonly environment: string;
  private readonly wheel: string;
  /** Written last and named for the wheel, so an unfinished or outdated environment is not used. */
  private readonly receipt: string;

  constructor(
    context: vscode.ExtensionContext,
    private readonly log: vscode.LogOutputChannel,
  ) {
    const wheel = readdirSync(__dirname).find((name) => name.endsWith(".whl"));
    if (!wheel) throw new Error("The package has no wheel: build it with `npm run package`.");
    this.environment = path.join(context.globalStorageUri.fsPath, "environment");
    this.wheel = path.join(__dirname, wheel);
    this.receipt = path.join(this.environment, `${wheel}.installed`);
  }

  pythons(): string[] {
    return existsSync(this.receipt) ? [pythonOf(this.environment)] : [];
  }

  async install(): Promise<void> {
    const base = await anyPython(this.log);
    const controller = new AbortController();
    await cancellable("Installing LBJ and the packages that it needs", controller, async () => {
      const { signal } = controller;
      try {
        await this.step(base, ["venv", "--clear", this.environment], signal);
        await this.step(pythonOf(this.environment), ["pip", "install", this.wheel], signal);
        await writeFile(this.receipt, "");
      } catch (error) {
        await rm(this.environment, { recursive: true, force: true });
        if (signal.aborted) return;
        this.log.error(String(error));
        throw new Problem(
          "LBJ could not be installed. That needs Python's venv module and access to PyPI. " +
            "See the log for the cause, then install again.",
          { ...SHOW_LOG, ...INSTALL },
        );
      }
    });
  }

  private async step(python: string, module: string[], signal: AbortSignal): Promise<void> {
    const onOutput = (text: string) => {
      this.log.info(text.trimEnd());
    };
    const args = pythonArguments("-m", ...module);
    const status = await execute(python, args, { cwd: __dirname, signal, onOutput });
    if (status !== 0) throw new Error(`${python} ${args.join(" ")} failed`);
  }
}
