"""What the members of a food web are called, on a label and in a sentence."""

from wildhand.ecology.arrows import SUN
from wildhand.species.catalogue import species

# First words that keep their capital inside a sentence.
_PROPER = ("African", "American", "Arctic", "Brazil", "Canada")


def name(member: str) -> str:
    return "Sun" if member == SUN else species(member).common_name


def the(member: str) -> str:
    """The name as it stands inside a sentence: "the lion", "the Arctic fox"."""
    full = name(member)
    proper = full.startswith(_PROPER) or "'s " in full
    return f"the {full if proper else full.lower()}"
