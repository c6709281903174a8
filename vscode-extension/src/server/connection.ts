// Starts, stops and restarts the language server.

import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import { command } from "../commands/targets";
import { CHOOSE_PYTHON, Problem, RESTART, SHOW_LOG } from "../notifications";
import type { Installation } from "./installation";
import { pythonArguments, serverPython } from "./search";
import type { Status } from "./status";

export interface Session {
  client: Client;
  python: string;
}

class Client extends lsp.LanguageClient {
  protected override fillInitializeParams(params: lsp.InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { lbjCommands: Object.values(command) };
  }

  /**
   * Only logs, as the library's notifications do not say what to do. Once the server is gone, the
   * library's own stack would bury the server's last words.
   */
  override error(message: string, data?: unknown): void {
    super.error(message, this.isRunning() ? data : undefined, false);
  }
}

/** The server marks rows as plain text, since other editors have no grammar for them. */
const withColouredRows: lsp.Middleware["provideHover"] = async (
  document,
  position,
  token,
  next,
) => {
  const hover = await next(document, position, token);
  for (const part of hover?.contents ?? []) {
    if (part instanceof vscode.MarkdownString) {
      part.value = part.value.replace(/^(`{3,})text$/gm, "$1lbj-report");
    }
  }
  return hover;
};

export class Connection implements vscode.Disposable {
  private readonly started = new vscode.EventEmitter<void>();
  readonly onDidStart = this.started.event;
  private session: Session | undefined;
  private problem: Problem | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly installation: Installation,
    private readonly status: Status,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Waits for a start that is under way. */
  async current(): Promise<Session | undefined> {
    await this.queue;
    return this.session;
  }

  /** As `current`, but tells the user why there is none. */
  async required(): Promise<Session | undefined> {
    const session = await this.current();
    if (!session) this.problem?.show();
    return session;
  }

  restart(): Promise<void> {
    return this.afterStopping(() => this.start());
  }

  install(): Promise<void> {
    return this.afterStopping(async () => {
      this.status.busy("installing");
      await this.installation.install();
      await this.start();
    });
  }

  async stop(): Promise<void> {
    const client = this.session?.client;
    this.session = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(String(error));
    });
  }

  dispose(): void {
    this.started.dispose();
  }

  /** One at a time, so that two restarts cannot leave two servers. */
  private afterStopping(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(() => this.stop())
      .then(work)
      .catch((error: unknown) => {
        const advice = `LBJ could not start: ${String(error)}. See the log, then restart the server.`;
        this.fail(
          error instanceof Problem ? error : new Problem(advice, { ...SHOW_LOG, ...RESTART }),
        );
      }));
  }

  private async start(): Promise<void> {
    this.status.busy("starting");
    const python = await serverPython(this.installation.pythons(), this.log);
    const client = await this.connected(python);
    this.session = { client, python };
    this.status.running(python);
    this.started.fire();
  }

  private connected(python: string): Promise<Client> {
    const notStarted = new Problem(
      `The LBJ server in ${python} stopped as it started. See the log for the cause, then ` +
        "install LBJ there again, or set lbj.python to another Python.",
      { ...SHOW_LOG, ...CHOOSE_PYTHON, ...RESTART },
    );
    return new Promise((resolve, reject) => {
      const args = pythonArguments("-m", "lbj_lsp");
      const server = { command: python, args, options: { cwd: __dirname } };
      const client: Client = new Client("lbj", "LBJ", server, {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "lbj" })),
        outputChannel: this.log,
        revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
        middleware: { provideHover: withColouredRows },
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
          closed: () => {
            if (this.session?.client === client) this.crashed();
            else reject(notStarted);
            return { action: lsp.CloseAction.DoNotRestart, handled: true };
          },
        },
      });
      client.start().then(
        () => {
          resolve(client);
        },
        () => {
          reject(notStarted);
        },
      );
    });
  }

  private crashed(): void {
    this.session = undefined;
    const advice =
      "The LBJ server stopped unexpectedly. Restart it; if it stops again, see the log.";
    this.fail(new Problem(advice, { ...RESTART, ...SHOW_LOG }));
  }

  private fail(problem: Problem): void {
    this.problem = problem;
    this.log.error(problem.message);
    this.status.failed(problem);
    problem.show();
  }
}
