"""A loaded program."""

from dataclasses import astuple
from typing import Any

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.symbols import Sort
from lbj_lang.base.errors import Notice
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.program.answers.review import LabelCensus
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.inferences import Inference


class Program:
    """Each declaration is an attribute, and an item."""

    def __init__(self, file: CheckedFile, assembly: Assembly) -> None:
        self._name = file.source.name
        self._assembly = assembly
        self._declarations: dict[str, Any] = {}
        for symbol in (each.symbol for each in file.declarations):
            build = assembly.inference if symbol.sort is Sort.INFERENCE else assembly.function
            self._declarations[symbol.name] = build(symbol)
        assembly.finish()
        for used, function in assembly.functions.items():  # external ones, and neighbours'
            self._declarations.setdefault(used.name, function)
        self.inferences = {
            name: each for name, each in self._declarations.items() if isinstance(each, Inference)
        }
        self.functions = {
            name: each for name, each in self._declarations.items() if name not in self.inferences
        }
        self.learners = {
            each.name: each
            for symbol in file.declarations
            for each in assembly.learners.get(symbol.symbol, ())
        }
        self.trained: list[str] = []
        """The learners that loading trained."""
        self.notices = [
            Notice(each.message, file.source.position(each.span.start), each.hint)
            for each in file.diagnostics
        ] + assembly.notices
        """The checker's warnings, and what else was noticed while loading."""
        # A declaration named like a member of this class is reached as an item.
        taken = set(dir(self))
        vars(self).update(
            {name: each for name, each in self._declarations.items() if name not in taken}
        )

    def warnings(self) -> list[Notice]:
        """Labels, in constraints or in the gold data, that no variable so far could take.

        Also work that was meant for workers, and could not be sent to them.
        """
        census = LabelCensus()
        census.merge(self._assembly.census_elsewhere)
        for inference in self._assembly.inferences.values():
            census.merge(inference.review.census())
        notices = [*census.warnings(), *self._assembly.unsent.values()]
        return sorted(notices, key=lambda each: (astuple(each.position), each.message))

    def __getitem__(self, name: str) -> Any:
        if name not in self._declarations:
            raise KeyError(self._absent(name))
        return self._declarations[name]

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name if name.startswith("_") else self._absent(name))

    def __repr__(self) -> str:
        return f"<program {self._name}: {', '.join(self._declarations)}>"

    def _absent(self, name: str) -> str:
        hint = did_you_mean(name, self._declarations)
        return f"{self._name} declares no `{name}`" + (f"; {hint}" if hint else "")
