"""Normalizers, inference algorithms and scores."""

from lbj_lang.library.model import LibraryClass, Member, Role

_NORMALIZERS = "lbj_lang.runtime.normalizers"
_EXACT = "Accepted for existing programs. The exact search runs on the chosen solver."


def _normalizer(name: str, doc: str, *parameter_lists: str) -> LibraryClass:
    implementation = f"{_NORMALIZERS}:{name}"
    constructors = tuple(Member(f"{name}({each})", implementation) for each in parameter_lists)
    return LibraryClass(
        name,
        "lbj",
        doc,
        constructors,
        supertypes=("Normalizer",),
        instances=(implementation,),
        role=Role.NORMALIZER,
    )


def _exact(name: str) -> LibraryClass:
    constructor = Member(f"{name}(Object... ignored)", None)
    return LibraryClass(name, "lbj", _EXACT, (constructor,), role=Role.INFERENCE)


CLASSES = (
    LibraryClass(
        "Normalizer",
        "lbj",
        "Maps a variable's scores to those that the objective adds up.",
        instances=(f"{_NORMALIZERS}:Normalizer",),
        role=Role.NORMALIZER,
    ),
    _normalizer("IdentityNormalizer", "Leaves scores as they are. The default.", ""),
    _normalizer("Softmax", "exp(alpha s), divided by its sum over the labels.", "", "double alpha"),
    _normalizer("Sigmoid", "1 / (1 + exp(-alpha s)).", "", "double alpha"),
    _normalizer("Log", "The natural logarithm of another normalizer.", "", "Normalizer first"),
    *map(_exact, ("ILPInference", "GLPK", "BeamSearch")),
    *map(_exact, ("GLPKHook", "GurobiHook", "OJalgoHook", "XpressMPHook", "BalasHook")),
    LibraryClass(
        "Scores",
        "lbj",
        "Builds the result of a `scores` body.",
        (
            Member(
                "static Map<String, Double> of(Object labels, Object vector)",
                "lbj_lang.runtime.scores:pair_up",
                "Pairs each label with the number at its place in the vector.",
            ),
        ),
    ),
)
