"""Times a whole parse, and the parse after a keystroke, on a file of about 5,000 lines."""

import gc
import random
import statistics
import time
from pathlib import Path

from lbj_lang.syntax.parser import parse
from lbj_lang.syntax.tokens import tokenize

SAMPLE = Path(__file__).parents[1] / "tests" / "syntax" / "sample.lbj"
LINES = 5_000
KEYSTROKES = 1_000


def long_program():
    sample = SAMPLE.read_text(encoding="utf-8")
    declarations = sample[sample.index("/**") :]
    copies = range(LINES // declarations.count("\n") + 1)
    return "".join(declarations.replace("Word", f"Word{copy}") for copy in copies)


def cpu_seconds(*arguments):
    start = time.process_time()
    parse(*arguments)
    return time.process_time() - start


def main():
    text = long_program()
    parsed = parse(text)
    assert not parsed.errors
    gc.freeze()
    lines, tokens = text.count("\n"), len(tokenize(text).tokens)
    whole = statistics.median(cpu_seconds(text) for _ in range(7))
    print(f"{lines} lines, {tokens} tokens: {whole * 1000:.0f} ms of CPU time")
    print(f"{lines / whole:,.0f} lines/s, {tokens / whole:,.0f} tokens/s")

    chance = random.Random(0)
    times = []
    for _ in range(KEYSTROKES):
        at = chance.randrange(len(text))
        edited = text[:at] + chance.choice('abc .;(){}"') + text[at:]
        times.append(cpu_seconds(edited, parsed) * 1000)
    percentiles = statistics.quantiles(times, n=100)
    print(f"keystroke: median {percentiles[49]:.1f} ms, 99th percentile {percentiles[98]:.1f} ms")


if __name__ == "__main__":
    main()
