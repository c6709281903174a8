"""Every built-in class, by name."""

from lbj_lang.library import functions, inference
from lbj_lang.library.model import LibraryClass

CLASSES: dict[str, LibraryClass] = {
    each.name: each for module in (functions, inference) for each in module.CLASSES
}
