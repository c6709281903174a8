// The declaration that a command is for.

import * as vscode from "vscode";
import { CodeLensRequest } from "vscode-languageclient";
import type { Connection } from "../server/connection";

/** The server's lenses name these, with a URI and a declaration's name as arguments. */
export const command = {
  showInequalities: "lbj.showInequalities",
  run: "lbj.run",
  showOnSample: "lbj.showOnSample",
  train: "lbj.train",
};

const NEEDS: Record<string, string> = {
  [command.showInequalities]: "a constraint or an inference",
  [command.run]: "a saved file with an inference",
  [command.showOnSample]: "a saved file with an inference that has testFrom",
  [command.train]: "a saved file with a learner",
};

export interface Target {
  program: vscode.Uri;
  name: string;
}

/** A lens gives its target. From the palette, the choices are the active file's lenses. */
export async function targetOf(
  id: string,
  connection: Connection,
  uri: unknown,
  name: unknown,
): Promise<Target | undefined> {
  if (typeof uri === "string" && typeof name === "string") {
    return { program: vscode.Uri.parse(uri), name };
  }
  const program = vscode.window.activeTextEditor?.document.uri;
  const session = await connection.required();
  if (!program || !session) return undefined;
  const textDocument = { uri: program.toString() };
  const lenses = await session.client.sendRequest(CodeLensRequest.type, { textDocument });
  const names = (lenses ?? []).flatMap((lens) =>
    lens.command?.command === id ? [String(lens.command.arguments?.[1])] : [],
  );
  if (names.length === 0) {
    void vscode.window.showInformationMessage(`This command needs ${String(NEEDS[id])}.`);
  }
  const chosen = names.length > 1 ? await vscode.window.showQuickPick(names) : names[0];
  return chosen === undefined ? undefined : { program, name: chosen };
}
