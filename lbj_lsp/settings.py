"""What a user may set, under `lbj` in the editor's settings."""

from dataclasses import dataclass

from lbj_lang.notation.documents import Translation

SECTION = "lbj"


@dataclass(frozen=True, slots=True)
class Settings:
    translation: Translation = Translation.TIGHT

    def updated(self, section: object) -> "Settings":
        """Raises `ValueError` on a value that means nothing. An absent key changes nothing."""
        if not isinstance(section, dict) or section.get("translation") is None:
            return self
        if (name := section["translation"]) not in list(Translation):
            choices = " or ".join(f'"{each}"' for each in Translation)
            raise ValueError(f"{SECTION}.translation must be {choices}; using {self.translation}")
        return Settings(Translation(name))
