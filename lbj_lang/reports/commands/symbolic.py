"""What `lbj explain` prints from the source alone. It runs nothing."""

from lbj_lang.analysis.symbols import Sort
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.results import printable
from lbj_lang.notation import latex, text
from lbj_lang.notation.documents import describe
from lbj_lang.reports.commands.requests import Request, chosen
from lbj_lang.reports.console.terminal import say

_RULE = "─" * 60


def explain_source(request: Request, as_latex: bool) -> None:
    """The inferences, which show the constraints that they use; with none, the constraints."""
    workspace = Workspace()
    file = workspace.check(request.file)
    file.require_no_errors()
    inferences, constraints = (
        {each.symbol.name: each for each in file.declarations if each.symbol.sort is sort}
        for sort in (Sort.INFERENCE, Sort.CONSTRAINT)
    )
    documents = [
        describe(each, request.translation, workspace.declaration)
        for each in chosen(inferences, request.inference) or constraints.values()
    ]
    if not documents:
        say(printable(f"{request.file} declares no constraint or inference, so it has no rows."))
    elif as_latex:
        print(latex.render(*documents))
    else:
        print(f"\n\n{_RULE}\n\n".join(map(text.render, documents)))
