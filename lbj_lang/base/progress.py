"""How long work tells its caller where it is. The library itself prints nothing."""


class Watcher:
    """Ignores everything. The command has one that draws."""

    def advance(self, name: str, stage: str, fraction: float | None) -> None:
        """The work on `name` has done this share of a stage, if that is known."""

    def say(self, message: str) -> None:
        """A line that the user should see."""
