import * as vscode from "vscode";

/** A button's title, and the command that it runs, with its arguments. */
export type Remedies = Record<string, [string, ...unknown[]]>;

export const SHOW_LOG: Remedies = { "Show Log": ["lbj.showLog"] };
export const RESTART: Remedies = { "Restart Server": ["lbj.restartServer"] };
export const INSTALL: Remedies = { Install: ["lbj.installServer"] };
export const CHOOSE_PYTHON: Remedies = {
  "Open Setting": ["workbench.action.openSettings", "lbj.python"],
};

/** Stops something that the user asked for, and says what to do about it. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly remedies: Remedies,
  ) {
    super(message);
  }

  show(): void {
    // A notification would turn `[text](target)` in a path into a link.
    const message = this.message.replaceAll("](", "] (");
    void vscode.window.showErrorMessage(message, ...Object.keys(this.remedies)).then((choice) => {
      const remedy = choice && this.remedies[choice];
      if (remedy) void vscode.commands.executeCommand(...remedy);
    });
  }
}

/** Shows a notification while the work lasts. Its Cancel button aborts the controller. */
export async function cancellable<T>(
  title: string,
  controller: AbortController,
  work: () => Promise<T>,
): Promise<T> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (_, token) => {
    token.onCancellationRequested(() => {
      controller.abort();
    });
    return work();
  });
}
