// Run, Show on sample and Train. Each is the `lbj` command in a child process.

import * as path from "node:path";
import * as vscode from "vscode";
import { CodeLensRequest } from "vscode-languageclient";
import { cancellable, Problem } from "../notifications";
import { execute } from "../processes";
import { Reports } from "../reports";
import type { Connection } from "../server/connection";
import { pythonArguments } from "../server/search";
import type { Target } from "./targets";
import { Transcript } from "./transcript";

export class Runs implements vscode.Disposable {
  private readonly running = new Map<string, AbortController>();
  private readonly models = vscode.workspace.createFileSystemWatcher("**/*.{lbjmodel,models}");

  constructor(
    private readonly connection: Connection,
    private readonly reports: Reports,
  ) {
    this.models.onDidCreate(() => void this.refreshLenses());
    this.models.onDidDelete(() => void this.refreshLenses());
  }

  async run({ program, name }: Target): Promise<void> {
    if (!isTrusted()) return;
    await this.launch(program, `Run ${name}`, ["run", "--inference", name, ...translation()]);
  }

  async showOnSample({ program, name }: Target): Promise<void> {
    if (!isTrusted()) return;
    const head = await vscode.window.showInputBox({
      prompt: `Which head of ${name}'s testFrom data? They count from 0.`,
      value: "0",
      validateInput: (text) => (/^\d+$/.test(text) ? undefined : "Write a whole number, from 0."),
    });
    if (head === undefined) return;
    const args = ["explain", "--inference", name, "--head", head, ...translation()];
    await this.launch(program, `Sample of ${name}`, args);
  }

  async train({ program, name }: Target): Promise<void> {
    if (!isTrusted()) return;
    await this.launch(program, `Train ${name}`, ["train", "--function", name]);
  }

  dispose(): void {
    for (const controller of this.running.values()) controller.abort();
    this.models.dispose();
  }

  private async launch(program: vscode.Uri, title: string, options: string[]): Promise<void> {
    const session = await this.connection.required();
    if (!session) return;
    await vscode.workspace.saveAll();
    if ((await vscode.workspace.openTextDocument(program)).isDirty) {
      new Problem("The program could not be saved. Save it, then try again.", {}).show();
      return;
    }
    const report = Reports.uri(program, title);
    if (this.running.has(report.toString())) return this.reports.show(report);
    const controller = new AbortController();
    this.running.set(report.toString(), controller);
    const transcript = new Transcript(controller.signal, (text) => {
      this.reports.set(report, text);
    });
    const { dir, base } = path.parse(program.fsPath);
    const args = pythonArguments("-m", "lbj_lang", ...options, "--", base);
    try {
      await this.reports.show(report);
      const launch = { cwd: dir, signal: controller.signal, onOutput: transcript.append };
      const work = () => execute(session.python, args, launch);
      transcript.end(await cancellable(title, controller, work));
    } catch (error) {
      transcript.append(`${String(error)}\n`);
      transcript.end(null);
    } finally {
      this.running.delete(report.toString());
    }
    await this.refreshLenses();
  }

  /** A learner's lens says whether it has a model. */
  private async refreshLenses(): Promise<void> {
    const feature = (await this.connection.current())?.client.getFeature(CodeLensRequest.method);
    for (const { document } of vscode.window.visibleTextEditors) {
      feature?.getProvider(document)?.onDidChangeCodeLensEmitter.fire();
    }
  }
}

function translation(): string[] {
  return ["--translation", vscode.workspace.getConfiguration("lbj").get("translation", "tight")];
}

/** Tells the user if it is not. */
function isTrusted(): boolean {
  if (!vscode.workspace.isTrusted) {
    new Problem("This runs the workspace's code. Trust the workspace first.", {
      "Manage Workspace Trust": ["workbench.trust.manage"],
    }).show();
  }
  return vscode.workspace.isTrusted;
}
