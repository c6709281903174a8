import * as vscode from "vscode";
import type { Problem } from "../notifications";

/** The server's state in the status bar, while an LBJ file is the active one. */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("lbj", vscode.StatusBarAlignment.Right);
  private readonly subscription = vscode.window.onDidChangeActiveTextEditor(() => {
    this.place();
  });

  constructor() {
    this.item.name = "LBJ Server";
    this.place();
  }

  busy(what: string): void {
    this.set(`$(loading~spin) LBJ: ${what}`, "Click to see the log.");
  }

  running(python: string): void {
    this.set("$(check) LBJ", `The server runs in ${python}. Click to see the log.`);
    void vscode.commands.executeCommand("setContext", "lbj.isServerRunning", true);
  }

  failed(problem: Problem): void {
    this.set("$(error) LBJ: no server", `${problem.message} Click to try again.`);
    this.item.command = "lbj.restartServer";
    this.item.backgroundColor = new vscode.ThemeColor("statusBarItem.errorBackground");
  }

  dispose(): void {
    this.subscription.dispose();
    this.item.dispose();
  }

  private set(text: string, tooltip: string): void {
    Object.assign(this.item, { text, tooltip, command: "lbj.showLog", backgroundColor: undefined });
  }

  private place(): void {
    if (vscode.window.activeTextEditor?.document.languageId.startsWith("lbj")) this.item.show();
    else this.item.hide();
  }
}
