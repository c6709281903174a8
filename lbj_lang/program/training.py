"""Trains a program's stale learners, each after those that it uses."""

from collections.abc import Iterable

from lbj_lang.base.progress import Watcher
from lbj_lang.learning.learned import Learned
from lbj_lang.learning.storage.opened_files import watching
from lbj_lang.learning.storage.store import Store
from lbj_lang.learning.training import Trainer
from lbj_lang.runtime.faults import reraise


def train(
    learners: Iterable[Learned], is_forced: bool, watcher: Watcher, opened_on_import: set[str]
) -> list[Learned]:
    """Gives those that it trained."""
    by_store = {each.store: each for each in learners}
    trained: list[Learned] = []
    done: set[Store] = set()

    def visit(store: Store) -> None:
        if store not in done:
            done.add(store)
            for used in store.used().values():
                visit(used)
            learned = by_store[store]
            if learned.recipe.source and (
                cause := "it was asked for" if is_forced else store.staleness()
            ):
                watcher.say(f"Training {learned.name}, since {cause}.")
                _train(learned, watcher, set(opened_on_import))
                trained.append(learned)

    for store in by_store:
        visit(store)
    return trained


def _train(learned: Learned, watcher: Watcher, opened: set[str]) -> None:
    store = learned.store
    try:
        store.check_writable()
        with watching(opened):
            model, summary = Trainer(learned, watcher).run()
        store.save_trained(model, summary, opened)
    except Exception as error:
        learned.install(None)
        reraise(error, learned.header.position)
    if store.kept_aside:
        watcher.say(
            f"The former model could not be trained again, so it is kept as {store.kept_aside}."
        )
