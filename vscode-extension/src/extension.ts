import * as vscode from "vscode";
import { Inequalities } from "./commands/inequalities";
import { Runs } from "./commands/runs";
import { command, type Target, targetOf } from "./commands/targets";
import { Reports } from "./reports";
import { Connection } from "./server/connection";
import { Installation } from "./server/installation";
import { onInterpreterChange } from "./server/interpreters";
import { Status } from "./server/status";

let connection: Connection | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("LBJ", { log: true });
  const status = new Status();
  const installation = new Installation(context, log);
  const server = (connection = new Connection(installation, status, log));
  const reports = new Reports();
  const inequalities = new Inequalities(server, reports);
  const runs = new Runs(server, reports);

  const aimed = (id: string, act: (target: Target) => Promise<void>) =>
    vscode.commands.registerCommand(id, async (uri?: unknown, name?: unknown) => {
      const target = await targetOf(id, server, uri, name);
      if (target) await act(target);
    });

  context.subscriptions.push(
    log,
    status,
    server,
    reports,
    inequalities,
    runs,
    aimed(command.showInequalities, (target) => inequalities.show(target)),
    aimed(command.run, (target) => runs.run(target)),
    aimed(command.showOnSample, (target) => runs.showOnSample(target)),
    aimed(command.train, (target) => runs.train(target)),
    vscode.commands.registerCommand("lbj.restartServer", () => server.restart()),
    vscode.commands.registerCommand("lbj.installServer", () => server.install()),
    vscode.commands.registerCommand("lbj.showLog", () => {
      log.show();
    }),
    onInterpreterChange(() => void server.restart()),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await connection?.stop();
}
