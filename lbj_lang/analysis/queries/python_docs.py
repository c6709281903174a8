"""What Python source says about a class or a member."""

import ast
from inspect import cleandoc
from itertools import pairwise

from lbj_lang.analysis.symbols import HostClass
from lbj_lang.analysis.workspace import Workspace

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def python_doc(workspace: Workspace, host: HostClass, member: str | None = None) -> str | None:
    """An attribute's is the string below it."""
    owner, node = workspace.python_source(host, member)
    if member and node is owner:
        return None
    if isinstance(node, ast.ClassDef | _Function):
        return ast.get_docstring(node)
    for statement, following in pairwise(owner.body if owner else ()):
        match following:
            case ast.Expr(ast.Constant(str(doc))) if node and node in ast.walk(statement):
                return cleandoc(doc)
    return None


def python_parameters(workspace: Workspace, host: HostClass, method: str) -> list[str]:
    """Those that LBJ can pass, as Python writes them. A lone `…` if the source does not tell."""
    owner, node = workspace.python_source(host, method)
    if isinstance(node, _Function):
        return _positional(node)
    member = workspace.host_members(host).members.get(method)
    most = member.arity[1] if member and member.arity else None
    fields = [each for each in owner.body if isinstance(each, ast.AnnAssign)] if owner else []
    if method == "__init__" and len(fields) == most:  # a data class
        return [ast.unparse(each) for each in fields]
    return [] if most == 0 else ["…"]


def _positional(function: _Function) -> list[str]:
    arguments = function.args
    names = [ast.unparse(each) for each in (*arguments.posonlyargs, *arguments.args)]
    for place, default in enumerate(arguments.defaults, len(names) - len(arguments.defaults)):
        names[place] += f" = {ast.unparse(default)}"
    if "staticmethod" not in map(ast.unparse, function.decorator_list):
        del names[:1]
    return [*names, f"*{ast.unparse(arguments.vararg)}"] if arguments.vararg else names
