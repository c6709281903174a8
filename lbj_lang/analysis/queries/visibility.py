"""Which variables are in scope at a place in a declaration."""

from itertools import pairwise

from lbj_lang.syntax import nodes

_WITHOUT_ARGUMENT = (nodes.HeadFinder, nodes.With, nodes.WithBlock, nodes.From, nodes.NormalizedBy)


def path_to(root: nodes.Node, offset: int) -> list[nodes.Node]:
    """The nodes that hold the character at an offset, outermost first."""
    path: list[nodes.Node] = []
    choices = [root]
    while node := next((each for each in choices if each.start <= offset < each.end), None):
        path.append(node)
        choices = list(node.children())
    return path


def visible_names(path: list[nodes.Node]) -> list[nodes.Identifier]:
    """In order of declaration. Those that `Facts.locals` lacks name something else."""
    names: list[nodes.Identifier] = []
    for parent, child in pairwise(path):
        if isinstance(parent, _WITHOUT_ARGUMENT) or (
            isinstance(parent, nodes.Setting) and parent.keyword != "evaluate"
        ):
            names.clear()
        if isinstance(parent, nodes.ForEach | nodes.Quantifier) and child is parent.collection:
            continue
        for earlier in parent.children():
            if earlier is child:
                break
            names += _declared(earlier)
    return names


def _declared(node: nodes.Node) -> list[nodes.Identifier]:
    """The names that a node declares for the nodes after it."""
    match node:
        case nodes.Identifier():
            return [node]
        case nodes.Parameter() | nodes.Declarator():
            return [node.name]
        case nodes.LocalDeclaration() | nodes.SwitchCase():
            return [name for each in node.children() for name in _declared(each)]
    return []
