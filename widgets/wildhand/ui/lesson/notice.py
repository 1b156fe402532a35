"""What stands in the place of a question or position that has a fault."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Notice:
    """It is shown and not raised, since Voilà hides an error's words."""

    cause: str

    def _repr_mimebundle_(self, **kwargs: Any) -> object:
        return {"text/plain": self.cause}, {"wildhand_fault": self.cause}
