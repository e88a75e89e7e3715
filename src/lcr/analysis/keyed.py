"""Values that read as they do in JSON, and as attributes too."""

from typing import Any


class Keyed(dict[str, Any]):
    """A dict in which `values.win` is `values["win"]`."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"There is no '{name}' here, only {', '.join(self)}.") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]
