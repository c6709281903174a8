"""What `lbj train` does."""

import sys

from lbj_lang.base.results import printable
from lbj_lang.reports.commands.functions import report_training
from lbj_lang.reports.commands.requests import Request
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.terminal import say


def train(request: Request, is_forced: bool) -> None:
    program = request.load(is_forced)
    if not (program.learners or program.trained):
        say(printable(f"{request.file} declares no learner, so there is nothing to train."))
    elif not program.trained and request.function not in (None, *program.learners):
        say(printable(f"{request.function} is no learner, and uses none that is stale."))
    for name, learned in program.learners.items():
        if name in program.trained:
            report_training(learned, sys.stdout)
        elif request.function in (None, name):
            state = "is up to date" if learned.recipe.source else "has no `from` clause"
            say(printable(f"{name} {state}."))
    for warning in program.warnings():
        Messages(sys.stderr).notice(warning)
