"""The names under which programs import the library."""

from lbj_lang.analysis.sources.projects import Package
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass

_COGCOMP = ("edu", "illinois", "cs", "cogcomp")
_HOMES = (("LBJ2",), _COGCOMP, ("lbj_lang",))
_PACKAGES = {
    *(("java", "lang"), ("java", "util"), ("java", "util", "regex")),
    *(("lbj_lang",), (*_COGCOMP, "infer", "ilp")),
    *(
        (*home, *last)
        for home in (("LBJ2",), (*_COGCOMP, "lbjava"))
        for last in ((), ("classify",), ("learn",), ("parse",), ("infer",))
    ),
}

JAVA_ONLY = frozenset(
    {"Feature", "FeatureVector", "DiscreteFeature", "RealFeature", "Score", "Lexicon"}
)
"""The Java compiler imports these for every program. They are not in this library."""


def is_library_package(package: Package) -> bool:
    """Whether the library stands in for the whole package."""
    return package in _PACKAGES


def library_class(package: Package, name: str) -> LibraryClass | None:
    found = CLASSES.get(name)
    if found is None:
        return None
    if found.package == "lbj":
        return found if any(package[: len(each)] == each for each in _HOMES) else None
    return found if ".".join(package) == found.package else None
