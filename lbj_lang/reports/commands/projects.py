"""What `lbj new` does."""

import shlex
import shutil
from pathlib import Path

import lbj_lang
from lbj_lang.base.errors import UsageError
from lbj_lang.base.files import writing
from lbj_lang.base.results import printable
from lbj_lang.base.suggestions import did_you_mean

_PACKAGE = Path(lbj_lang.__file__).parent
# A wheel holds the examples inside the package, and a clone beside it.
_EXAMPLES = next(
    each for each in (_PACKAGE / "examples", _PACKAGE.with_name("examples")) if each.is_dir()
)


def start(folder: Path, example: str) -> None:
    names = sorted({each.parent.name for each in _EXAMPLES.glob("*/*.lbj")})
    if example not in names:
        hint = did_you_mean(example, names) or f"the examples are {', '.join(names)}"
        raise UsageError(f"there is no example `{example}`", hint=hint)
    with writing(str(folder)):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UsageError(f"{folder} already exists, and is not an empty folder")
        made = shutil.ignore_patterns("__pycache__", "*.models")
        shutil.copytree(
            _EXAMPLES / example,
            folder,
            ignore=made,
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )
    print(printable(f"Copied the example {example} to {folder}. Run it with:"))
    for program in sorted(folder.glob("*.lbj")):
        print(printable(f"  lbj run {shlex.quote(str(program))}"))
