"""What the rest of a project reads of a program's text."""

from lbj_lang.analysis.names.headers import definition_of, sort_and_result
from lbj_lang.analysis.sources.programs import Items, Site, parts_of
from lbj_lang.syntax import nodes


def preamble_of(items: Items) -> object:
    """Any name may mean something else when this changes."""
    return items.package, [(parts_of(each.name), each.is_wildcard) for _, each in items.imports]


def interface_of(site: Site) -> object:
    """All that `Scopes` reads of a declaration."""
    node, definition = site.node, definition_of(site.node)
    seen: list[object] = [sort_and_result(node), type(definition)]
    written: list[nodes.Node] = [node.parameter.type]
    if isinstance(definition, nodes.FunctionName):
        written.append(definition)
    if isinstance(node, nodes.InferenceDeclaration):
        seen.append(bool(site.chunk.errors))
        written += (
            each.parameter.type for each in node.clauses if isinstance(each, nodes.HeadFinder)
        )
    return seen, [site.chunk.text[each.start : each.end] for each in written]
