// Read-only documents beside the program. A place that one cites is a link.

import * as path from "node:path";
import * as vscode from "vscode";
import { placesIn } from "./places";

const SCHEME = "lbj-report";
const REVEAL = "lbj.revealPlace";

export class Reports
  implements vscode.TextDocumentContentProvider, vscode.DocumentLinkProvider, vscode.Disposable
{
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly texts = new Map<string, string>();
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
    vscode.languages.registerDocumentLinkProvider({ scheme: SCHEME }, this),
    vscode.commands.registerCommand(REVEAL, reveal),
  );

  static uri(program: vscode.Uri, title: string): vscode.Uri {
    return vscode.Uri.from({ scheme: SCHEME, path: `/${title}`, query: program.toString() });
  }

  set(report: vscode.Uri, text: string): void {
    this.texts.set(report.toString(), text);
    this.changed.fire(report);
  }

  async show(report: vscode.Uri): Promise<void> {
    const document = await vscode.workspace.openTextDocument(report);
    await vscode.languages.setTextDocumentLanguage(document, SCHEME);
    const other = vscode.window.visibleTextEditors.find(
      (each) => each.document.uri.scheme === SCHEME,
    );
    const viewColumn = other?.viewColumn ?? vscode.ViewColumn.Beside;
    await vscode.window.showTextDocument(report, {
      viewColumn,
      preserveFocus: true,
      preview: false,
    });
  }

  provideTextDocumentContent(report: vscode.Uri): string {
    return this.texts.get(report.toString()) ?? "Choose the command again to fill this report.\n";
  }

  provideDocumentLinks(report: vscode.TextDocument): vscode.DocumentLink[] {
    const folder = path.dirname(vscode.Uri.parse(report.uri.query).fsPath);
    return [...placesIn(report.getText(), folder)].map(({ start, end, file, line, column }) => {
      const range = new vscode.Range(report.positionAt(start), report.positionAt(end));
      // The editor decodes the query once more before it reads the arguments.
      const query = encodeURIComponent(JSON.stringify([file, line, column]));
      const target = vscode.Uri.from({ scheme: "command", path: REVEAL, query });
      return Object.assign(new vscode.DocumentLink(range, target), { tooltip: "Go to this line" });
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

/** Prefers the column where the file is showing, so that the report stays in view. */
async function reveal(file: string, line: number, column: number): Promise<void> {
  const place = new vscode.Position(Math.max(line - 1, 0), Math.max(column - 1, 0));
  const showing = vscode.window.visibleTextEditors.find((each) => each.document.fileName === file);
  await vscode.window.showTextDocument(vscode.Uri.file(file), {
    viewColumn: showing?.viewColumn ?? vscode.ViewColumn.One,
    selection: new vscode.Range(place, place),
  });
}
