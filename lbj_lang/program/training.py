"""Trains a program's stale learners, each after those that it uses."""

from collections.abc import Iterable
from functools import partial

from lbj_lang.analysis.fingerprints import Dependencies
from lbj_lang.analysis.symbols import Declared, Symbol
from lbj_lang.base.errors import UsageError
from lbj_lang.base.opened_files import watching
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.learning.learned import Learned
from lbj_lang.learning.storage.store import Store
from lbj_lang.learning.training import Spread, Trainer
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.settings import Training
from lbj_lang.runtime.faults import reraise


def train(assembly: Assembly, training: Training) -> list[Learned]:
    """Gives those that it trained."""
    by_store = {each.store: each for some in assembly.learners.values() for each in some}
    trained: list[Learned] = []
    done: set[Store] = set()

    def visit(store: Store) -> None:
        if store in done:
            return
        done.add(store)
        for used in store.used().values():
            visit(used)
        learned = by_store[store]
        if not learned.recipe.source:
            return
        is_forced = training.is_forced and training.only in (None, learned.name)
        if cause := "that was asked for" if is_forced else store.staleness():
            training.watcher.say(f"Training {learned.name}, since {cause}.")
            trainer = Trainer(learned, training.watcher, _spread(assembly, training))
            _train(trainer)
            trained.append(learned)

    for symbol in _wanted(assembly, training.only):
        for learned in assembly.learners.get(symbol, ()):
            visit(learned.store)
    return trained


def _wanted(assembly: Assembly, name: str | None) -> Iterable[Symbol]:
    if name is None:
        return assembly.learners
    declared = {each.name: each for each in reversed(assembly.functions)}
    if name not in declared:
        raise UsageError(f"the program has no function `{name}`", hint=did_you_mean(name, declared))
    if not isinstance(symbol := declared[name], Declared):
        return ()
    return [symbol, *Dependencies(assembly.checked(symbol), assembly.checked).reached]


def _spread(assembly: Assembly, training: Training) -> Spread | None:
    if training.workers.is_serial:
        return None
    from lbj_lang.program.workers.trials import spread

    return partial(spread, assembly, training.workers)


def _train(trainer: Trainer) -> None:
    opened: set[str] = set()
    learned, watcher = trainer.learned, trainer.watcher
    store = learned.store
    try:
        store.check_writable()
        with watching(opened):
            model, summary = trainer.run()
        store.save_trained(model, summary, opened)
    except Exception as error:
        learned.install(None)
        reraise(error, learned.header.position)
    if store.kept_aside:
        watcher.say(
            f"The former model could not be trained again, so it is kept as {store.kept_aside}."
        )
