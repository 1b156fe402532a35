"""A habitat's food web. A tap on a species lights up its links and lists them."""

from collections.abc import Sequence

from wildhand.cards.details import cited
from wildhand.core.errors import Refusal
from wildhand.core.formats import read_versioned
from wildhand.ecology.arrows import SUN, all_arrows, ends
from wildhand.ecology.web_names import name
from wildhand.species.foodweb import DECOMPOSER, Link, food_web
from wildhand.ui.models.web_model import FORMAT, WebModel, diagram, drawn
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json

_ROLES = {
    SUN: "It eats nothing. Producers catch its light and store the energy as food.",
    DECOMPOSER: "They rot the dead, as bacteria do. That frees nutrients for producers to use.",
}


class FoodWeb(WebModel):
    """With no `habitat` there is a menu of them. `only` keeps just those species."""

    script = "models/food-web"

    def __init__(
        self,
        habitat: str | None = None,
        *,
        region: str | None = None,
        only: Sequence[str] | None = None,
        slot: str | None = None,
    ) -> None:
        super().__init__(habitat, region, only, slot)
        self.begin()
        self.draw()

    def begin(self) -> None:
        self._chosen: str | None = None

    def work(self) -> Json:
        return {"chosen": self._chosen}

    def reopen(self, work: Json) -> None:
        chosen = read_versioned(work, FORMAT).get("chosen")
        self._chosen = chosen if chosen in ends(self.web) else None

    @action
    def tap(self, member: str) -> None:
        if member not in ends(self.web):
            raise Refusal("That is not in this web.")
        self._chosen = None if member == self._chosen else member
        self.changed()

    def view(self) -> Json:
        web, chosen = self.web, self._chosen
        arrows = [
            drawn(web, arrow, lit=chosen in arrow)
            for arrow in all_arrows(web)
            # An arrow from everything to the fungi would hide the rest.
            if DECOMPOSER not in arrow or chosen in arrow
        ]
        return {
            "diagram": diagram(web, arrows, (SUN, DECOMPOSER)),
            "chosen": chosen,
            "card": chosen not in (None, SUN),
            **self._about(chosen),
        }

    def _about(self, member: str | None) -> Json:
        web = self.web
        if member is None:
            text = "Each arrow carries energy from a food to its eater."
            return {"title": "Tap any picture", "text": text, "lists": []}
        if member in _ROLES:
            return {"title": name(member), "text": _ROLES[member], "lists": []}
        foods = [_meal(link.food, link) for link in web.links if link.eater == member]
        eaters = [_meal(link.eater, link) for link in web.links if link.food == member]
        level = food_web(web.habitat, web.region).levels[member]
        gets = f"{_count(len(foods), 'food')} here" if foods else "A producer"
        gives = _count(len(eaters), "eater") if eaters else "No eaters in our web"
        lists = {"Gets energy from": foods, "Passes energy to": eaters}
        return {
            "title": name(member),
            "text": f"{gets}. {gives}. Trophic level {round(level, 1):g}.",
            "lists": [{"title": title, "meals": meals} for title, meals in lists.items() if meals],
        }


def _meal(other: str, link: Link) -> Json:
    return {"id": other, "name": name(other), "note": link.note, "source": cited(link.source)}


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
