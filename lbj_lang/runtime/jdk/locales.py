"""`Locale`. Only those that behave alike are offered, so no function needs to look at one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Locale:
    name: str

    def __str__(self) -> str:
        return self.name


ROOT = Locale("")
ENGLISH = Locale("en")
US = Locale("en_US")
UK = Locale("en_GB")
