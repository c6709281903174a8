"""Needs `pip install torch transformers`. The first run downloads the model, about 430 MB."""

import re

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

import lbj_lang

MODEL = "dslim/bert-base-NER"


class Documents(lbj_lang.LineByLine):
    """A sentence on each line, and a blank line between documents."""

    def next(self):
        sentences = []
        while (line := self.readLine()) is not None:
            if forms := re.findall(r"\w+|[^\w\s]", line):
                sentences.append({"words": [{"form": each} for each in forms]})
            elif sentences:
                break
        return lbj_lang.Record({"sentences": sentences}) if sentences else None


class Tag(lbj_lang.Classifier):
    def __init__(self):
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModelForTokenClassification.from_pretrained(MODEL)

    def allowableValues(self):
        return [label for _, label in sorted(self.model.config.id2label.items())]

    def scores_many(self, words):
        """One forward pass a document. A word has the log probabilities of its first piece."""
        rows = {each: row for row, each in enumerate(dict.fromkeys(w.parent() for w in words))}
        forms = [[w.form for w in sentence.words] for sentence in rows]
        batch = self.tokenizer(forms, is_split_into_words=True, padding=True, return_tensors="pt")
        with torch.inference_mode():
            scores = self.model(**batch).logits.log_softmax(-1)
        places = [(rows[w.parent()], w.index()) for w in words]
        return [scores[row, batch.word_to_tokens(row, index).start] for row, index in places]
