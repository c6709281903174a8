"""Imports the Python classes that a program names."""

import importlib
import sys
from functools import reduce
from pathlib import Path
from types import ModuleType

from lbj_lang.analysis.symbols import HostClass
from lbj_lang.base.errors import RunError

_seen: dict[Path, tuple[object, bytes]] = {}


def import_host(symbol: HostClass) -> type:
    """The very class that the user's own `import` gives."""
    host: type = reduce(getattr, symbol.name.split("."), _module(symbol))  # type: ignore[assignment]
    return host


def as_imported(path: Path, content: bytes) -> bytes:
    """A module keeps running the text that it was first seen with, until it is reloaded."""
    for module in list(sys.modules.values()):
        own = getattr(module, "__dict__", {})
        if (file := own.get("__file__")) and file.endswith(path.name) and _is_from(module, path):
            spec, first = _seen.setdefault(path, (own.get("__spec__"), content))
            if spec is own.get("__spec__"):
                return first
            _seen[path] = own.get("__spec__"), content
            break
    return content


def _module(symbol: HostClass) -> ModuleType:
    # Importing the running script again would repeat its work, and make twins of its classes.
    if symbol.root and _is_from(main := sys.modules["__main__"], symbol.path):
        return main
    if symbol.root is None:
        return importlib.import_module(symbol.module)
    package = symbol.module.partition(".")[0]
    if package not in sys.modules or _lies_in(sys.modules[package], symbol.root):
        _import_from(symbol.root, symbol.module)
    module = sys.modules.get(symbol.module) or sys.modules[package]
    if not _is_from(module, symbol.path):
        other = getattr(module, "__file__", None) or "a built-in module"
        raise RunError(
            f"cannot import `{symbol.module}` from {symbol.path}, "
            f"since {other} is already loaded as `{module.__name__}`",
            hint="rename one of them",
        )
    return module


def _import_from(root: Path, name: str) -> None:
    folder = str(root.absolute())
    sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        importlib.import_module(name)
    finally:
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)  # the module may import its neighbours later


def _lies_in(package: ModuleType, root: Path) -> bool:
    file = getattr(package, "__file__", None)
    if file is None:
        return hasattr(package, "__path__")  # a namespace package spans folders
    return Path(file).resolve().is_relative_to(root.resolve())


def _is_from(module: ModuleType, path: Path | None) -> bool:
    file = getattr(module, "__file__", None)
    return path is None or (file is not None and Path(file).resolve() == path.resolve())
