"""Imports what only an extra installs."""

from importlib import import_module
from typing import Any

from lbj_lang.base.errors import RunError

EXTRAS = {"distributed": "dask", "sklearn": "sklearn", "skops": "sklearn", "scipy": "sklearn"}
"""The extra that installs each optional package."""


def install_hint(module: str) -> str | None:
    extra = EXTRAS.get(module.partition(".")[0])
    return extra and f"install it, from LBJ's folder, with: pip install '.[{extra}]'"


def optional(module: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        message = f"this needs the package `{module.partition('.')[0]}`, which is not installed"
        raise RunError(message, hint=install_hint(module)) from error
