const PAUSE_MILLISECONDS = 100;
const MOST_CHARACTERS = 5_000_000;
const ENDINGS = new Map<number | null, string>([
  [0, "Finished"],
  [3, "Finished, with a head that is infeasible or not proved optimal,"],
]);

/** The state of a run, and below it what the run has printed so far. */
export class Transcript {
  private readonly start = performance.now();
  private text = "";
  private isCut = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly signal: AbortSignal,
    private readonly publish: (text: string) => void,
  ) {
    this.show("Running…");
  }

  readonly append = (text: string): void => {
    this.text += text;
    this.timer ??= setTimeout(() => {
      this.show("Running…");
    }, PAUSE_MILLISECONDS);
  };

  end(status: number | null): void {
    const ending = this.signal.aborted ? "Cancelled" : (ENDINGS.get(status) ?? "Failed");
    this.show(`${ending} after ${((performance.now() - this.start) / 1000).toFixed(1)} s.`);
  }

  private show(state: string): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.isCut ||= this.text.length > MOST_CHARACTERS;
    this.text = this.text.slice(-MOST_CHARACTERS);
    const cut = this.isCut ? "The start is left out. For all of it, use `lbj` in a terminal." : "";
    this.publish([state, cut, this.text.trimEnd()].filter(Boolean).join("\n\n") + "\n");
  }
}
