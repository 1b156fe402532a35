"""What the models of food webs share: a habitat to pick, saved work, and the web's layout."""

from collections.abc import Sequence
from statistics import fmean

from wildhand.core.errors import Refusal
from wildhand.core.formats import read_versioned
from wildhand.ecology.arrows import Arrow, Verdict, judge
from wildhand.ecology.web_names import name
from wildhand.species.foodweb import DECOMPOSER, HABITATS, FoodWeb, food_web
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json, Stored, Widget

FORMAT = 1

_LEGEND = {
    "recorded": "A meal on record",
    "likely": "A likely meal (model-labelled, no source)",
    "light": "Sunlight",
    "remains": "Dead remains and droppings",
    "unknown": "Not in our data",
    "refused": "Energy does not go this way",
}


def drawn(web: FoodWeb, arrow: Arrow, lit: bool = True) -> Json:
    """An arrow as web-view.js draws it."""
    verdict = judge(web, *arrow)
    kind = verdict.value if verdict.holds or verdict is Verdict.UNKNOWN else "refused"
    return {"from": arrow[0], "to": arrow[1], "kind": kind, "lit": lit}


def diagram(web: FoodWeb, arrows: Sequence[Json], beside: Sequence[str] = ()) -> Json:
    """The web in bands, from the top. `beside` may hold the sun and the decomposer."""
    producers, *consumers = _rows(web)
    bands = {
        "hunters": ("Higher", consumers[:0:-1]),
        "grazers": ("Level 2", consumers[:1]),
        "producers": ("Level 1", [producers]),
        "base": ("", [list(beside)] if beside else []),
    }
    names = {member: name(member) for member in (*web.members, *beside)}
    if DECOMPOSER in names:
        names[DECOMPOSER] += " (decomposers)"
    kinds = {arrow["kind"] for arrow in arrows}
    return {
        "bands": [
            {"key": key, "label": label, "rows": rows}
            for key, (label, rows) in bands.items()
            if rows
        ],
        "names": names,
        "arrows": list(arrows),
        "legend": [{"kind": kind, "text": text} for kind, text in _LEGEND.items() if kind in kinds],
    }


def _rows(web: FoodWeb) -> list[list[str]]:
    """From the producers up, each member near its foods so that fewer arrows cross."""
    across: dict[str, float] = {}
    rows = []
    for number in range(1, max(web.rows.values()) + 1):
        row = [member for member in web.members if web.rows[member] == number]
        if number > 1:
            row.sort(key=lambda member: fmean(across[food] for food in web.foods_of(member)))
        across |= {member: (index + 0.5) / len(row) for index, member in enumerate(row)}
        rows.append(row)
    return rows


def _webs(habitat: str | None, region: str | None, only: Sequence[str] | None) -> list[FoodWeb]:
    if habitat is not None:
        web = food_web(habitat, region)
        return [web if only is None else web.part(only)]
    if region is not None or only is not None:
        raise ValueError(f"Name a habitat too. Choose from: {', '.join(HABITATS)}.")
    return [food_web(one.key, each) for one in HABITATS.values() for each in one.regions]


class WebModel(Widget):
    """A subclass sets itself up, and then calls `begin` and `draw`."""

    def __init__(
        self, habitat: str | None, region: str | None, only: Sequence[str] | None, slot: str | None
    ) -> None:
        self._webs = {web.region: web for web in _webs(habitat, region, only)}
        self.web = next(iter(self._webs.values()))
        super().__init__(slot)

    def begin(self) -> None:
        """Start afresh in the current web."""

    def view(self) -> Json:
        """The model's own part of the state."""
        raise NotImplementedError

    def work(self) -> Json:
        """The model's own part of the saved work."""
        raise NotImplementedError

    def reopen(self, work: Json) -> None:
        """Take up what `work` saved, after `begin`, or raise UnreadableWork."""
        raise NotImplementedError

    def restore(self, stored: Stored) -> None:
        saved = None if stored.work is None else read_versioned(stored.work, FORMAT, region=str)
        if saved:
            self.web = self._webs.get(saved["region"], self.web)
        self.begin()
        if saved:
            self.reopen(saved)
        self.draw()

    def draw(self) -> None:
        places = [{"id": region, "text": _place(web)} for region, web in self._webs.items()]
        self.state = {"places": places, "place": self.web.region, **self.view()}

    def changed(self) -> None:
        self.save({"format": FORMAT, "region": self.web.region, **self.work()})
        self.draw()

    @action
    def visit(self, region: str) -> None:
        if region not in self._webs:
            raise Refusal(f"There is no such place here. Choose from: {', '.join(self._webs)}.")
        self.web = self._webs[region]
        self.begin()
        self.changed()


def _place(web: FoodWeb) -> str:
    habitat = HABITATS[web.habitat].label
    return web.region if web.habitat in web.region.lower() else f"{habitat}: {web.region}"
