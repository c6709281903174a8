"""Every built-in class, by name."""

from lbj_lang.library import data, functions, inference, java, learning
from lbj_lang.library.model import LibraryClass

CLASSES: dict[str, LibraryClass] = {
    each.name: each
    for module in (java, data, functions, inference, learning)
    for each in module.CLASSES
}
