"""The way from a formula to its schemas."""

from lbj_lang.logic.formulas import Formula
from lbj_lang.logic.paper import PaperRules
from lbj_lang.logic.rules import Rules
from lbj_lang.logic.schemas import Polarity, Schema, Translation
from lbj_lang.logic.tight import TightRules

_RULES: dict[Translation, type[Rules]] = {
    Translation.TIGHT: TightRules,
    Translation.PAPER: PaperRules,
}


class Schemas(dict[tuple[Translation, Polarity], Schema]):
    """A formula's schemas, each built on first use."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula

    def __missing__(self, key: tuple[Translation, Polarity]) -> Schema:
        translation, polarity = key
        schema = self[key] = _RULES[translation]().schema(self.formula, polarity)
        return schema

    def stated(self, translation: Translation, is_soft: bool) -> Schema:
        """A statement's schema. A soft one has a value, and pays its cost times 1 minus that."""
        if not is_soft:
            return self[translation, Polarity.ENFORCED]
        is_one_sided = _RULES[translation].is_one_sided
        return self[translation, Polarity.POSITIVE if is_one_sided else Polarity.EXACT]
