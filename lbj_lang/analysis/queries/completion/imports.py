"""What may follow the dot of a qualified name."""

from collections.abc import Iterator

from lbj_lang.analysis.names.library import library_class
from lbj_lang.analysis.queries.completion.members import nested_classes
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal, fits
from lbj_lang.analysis.queries.completion.symbols import proposal
from lbj_lang.analysis.queries.importable import known_packages
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.library.catalog import CLASSES


def inside(probe: Probe, package: Package) -> Iterator[Proposal]:
    scope, depth = probe.scope, len(package)
    below = {each[depth] for each in known_packages(scope) if each[:depth] == package != each}
    yield from (Proposal(each, Category.PACKAGE) for each in sorted(below))
    if not package or not all(package):
        return
    names = {each for each in CLASSES if "." not in each and library_class(package, each)}
    for name in sorted(names.union(scope.search.packages.names_in(package))):
        symbol = scope.lookup([*package, name]) if fits(probe.word, name) else None
        if symbol and not isinstance(symbol, Clash):
            yield proposal(name, symbol)
    yield from nested_classes(package[-1])
