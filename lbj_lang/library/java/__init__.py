"""The supported parts of `java.lang`, `java.util` and `java.util.regex`."""

from lbj_lang.library.java import (
    boxes,
    collections,
    exceptions,
    lang,
    maps,
    strings,
    utilities,
)

CLASSES = tuple(
    each
    for module in (lang, strings, boxes, exceptions, collections, maps, utilities)
    for each in module.CLASSES
)
