"""Writes a declaration's first line."""

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.syntax import nodes


def header(checked: CheckedDeclaration) -> str:
    node = checked.node
    name, parameter = node.name.text, checked.text(node.parameter)
    if isinstance(node, nodes.InferenceDeclaration):
        return f"inference {name} head {parameter}"
    if isinstance(node, nodes.FunctionDeclaration):
        return f"{checked.symbol.signature.result or checked.text(node.result)} {name}({parameter})"
    return f"constraint {name}({parameter})"
