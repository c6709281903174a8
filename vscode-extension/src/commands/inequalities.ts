// Show inequalities: a report that follows edits.

import * as vscode from "vscode";
import { Reports } from "../reports";
import type { Connection } from "../server/connection";
import type { Target } from "./targets";

const PAUSE_MILLISECONDS = 150;

export class Inequalities implements vscode.Disposable {
  private readonly shown = new Map<string, Target>();
  private readonly subscriptions: vscode.Disposable;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly reports: Reports,
  ) {
    const refresh = () => {
      this.refreshSoon();
    };
    // An invoked constraint may be in another file, which need not be open.
    const files = vscode.workspace.createFileSystemWatcher("**/*.lbj");
    this.subscriptions = vscode.Disposable.from(
      files,
      files.onDidChange(refresh),
      files.onDidCreate(refresh),
      files.onDidDelete(refresh),
      connection.onDidStart(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
      vscode.workspace.onDidChangeConfiguration(refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.languageId === "lbj") refresh();
      }),
    );
  }

  async show(target: Target): Promise<void> {
    if (!(await this.connection.required())) return;
    const report = Reports.uri(target.program, `Inequalities of ${target.name}`);
    this.shown.set(report.toString(), target);
    await this.fill(report, target);
    await this.reports.show(report);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const { document } of vscode.window.visibleTextEditors) {
        const target = this.shown.get(document.uri.toString());
        if (target) void this.fill(document.uri, target);
      }
    }, PAUSE_MILLISECONDS);
  }

  /** The server has no answer once the program is closed, and the last text then stays. */
  private async fill(report: vscode.Uri, { program, name }: Target): Promise<void> {
    const session = await this.connection.current();
    const params = { uri: program.toString(), name };
    const text = await session?.client.sendRequest<string | null>("lbj/inequalities", params);
    if (text) this.reports.set(report, text);
  }
}
