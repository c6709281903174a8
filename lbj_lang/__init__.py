"""LBJ: state what predictions must satisfy together, and get the best joint answer."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lbj_lang.base.errors import DataError as DataError
    from lbj_lang.base.errors import Infeasible as Infeasible
    from lbj_lang.base.errors import LbjError as LbjError
    from lbj_lang.base.errors import ProgramError as ProgramError
    from lbj_lang.base.errors import RunError as RunError
    from lbj_lang.data.conll import Conll as Conll
    from lbj_lang.data.conll import ConllU as ConllU
    from lbj_lang.data.csv_reader import Csv as Csv
    from lbj_lang.data.json_readers import Json as Json
    from lbj_lang.data.json_readers import JsonLines as JsonLines
    from lbj_lang.data.linked import LinkedChild as LinkedChild
    from lbj_lang.data.linked import LinkedVector as LinkedVector
    from lbj_lang.data.parsers import ArrayParser as ArrayParser
    from lbj_lang.data.parsers import ChildrenFromVectors as ChildrenFromVectors
    from lbj_lang.data.parsers import FoldSeparator as FoldSeparator
    from lbj_lang.data.parsers import LineByLine as LineByLine
    from lbj_lang.data.parsers import Parser as Parser
    from lbj_lang.data.reader import Reader as Reader
    from lbj_lang.data.record import Record as Record
    from lbj_lang.inference.plugins import Inference as Inference
    from lbj_lang.program.answers.solution import Solution as Solution
    from lbj_lang.program.loading import load as load
    from lbj_lang.program.loading import loads as loads
    from lbj_lang.program.program import Program as Program
    from lbj_lang.runtime.external import Classifier as Classifier
    from lbj_lang.runtime.learners import Learner as Learner
    from lbj_lang.runtime.normalizers import Normalizer as Normalizer

# Names load on first use, so that `lbj check` and the editor never pay for the solver.
_MODULES = {
    "base.errors": ("DataError", "Infeasible", "LbjError", "ProgramError", "RunError"),
    "data.record": ("Record",),
    "data.reader": ("Reader",),
    "data.json_readers": ("Json", "JsonLines"),
    "data.csv_reader": ("Csv",),
    "data.conll": ("Conll", "ConllU"),
    "data.parsers": ("ArrayParser", "ChildrenFromVectors", "FoldSeparator", "LineByLine", "Parser"),
    "data.linked": ("LinkedChild", "LinkedVector"),
    "runtime.learners": ("Learner",),
    "inference.plugins": ("Inference",),
    "program.loading": ("load", "loads"),
    "program.program": ("Program",),
    "program.answers.solution": ("Solution",),
    "runtime.external": ("Classifier",),
    "runtime.normalizers": ("Normalizer",),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'lbj_lang' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"lbj_lang.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
