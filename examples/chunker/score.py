"""Scores the chunker against every gold chunk, so one that is not a candidate is a miss."""

import argparse
from collections import Counter
from pathlib import Path

from spans import Sentences

import lbj_lang

HERE = Path(__file__).parent

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--train", default=HERE / "train.txt")
parser.add_argument("--test", default=HERE / "test.txt")
parser.add_argument("--models")
options = parser.parse_args()

properties = {"train": str(options.train)}
program = lbj_lang.load(
    HERE / "chunker.lbj", train=True, models=options.models, properties=properties
)
functions = {
    "candidates": program.Gold,
    "local": program.LocalChunkType,
    "constrained": program.ChunkType,
}

gold, found, right = 0, Counter(), Counter()
for sentence in Sentences(lbj_lang.Conll(options.test, "form", "pos", "chunk"), program.Joins):
    gold += len(sentence.gold)
    for name, function in functions.items():
        chunks = [span for span in sentence.spans if function(span) != "null"]
        found[name] += len(chunks)
        right[name] += sum(function(span) == span.gold for span in chunks)

print(f"{found.pop('candidates')} of {gold} gold chunks are candidates")
for name, count in found.items():
    precision, recall = right[name] / max(count, 1), right[name] / gold
    f1 = 2 * right[name] / (count + gold)
    print(f"{name:11}  precision {precision:.2%}  recall {recall:.2%}  F1 {f1:.2%}")
