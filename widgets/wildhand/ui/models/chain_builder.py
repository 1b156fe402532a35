"""Build a food chain, and then a web, one checked arrow at a time."""

from collections.abc import Sequence

from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.core.formats import read_versioned
from wildhand.ecology.arrows import (
    CHAIN_GOALS,
    SUN,
    Arrow,
    Goal,
    Verdict,
    all_arrows,
    ends,
    goals_met,
    judge,
)
from wildhand.ecology.web_names import name, the
from wildhand.species.foodweb import DECOMPOSER
from wildhand.ui.models.web_model import FORMAT, WebModel, diagram, drawn
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json

_GOALS = {"chain": CHAIN_GOALS, "web": tuple(Goal)}
_REPLIES = {
    Verdict.RECORDED: ("Yes! That meal is on record", "Energy goes from {start} to {end}."),
    Verdict.LIKELY: (
        "Yes, a likely meal",
        "Energy goes from {start} to {end}. We have no source for it, so it is dashed.",
    ),
    Verdict.LIGHT: ("Yes! Light becomes food", "Energy goes from the sun to {end}."),
    Verdict.REMAINS: ("Yes! Nothing is wasted", "Fungi feed on what is left of {start}."),
    Verdict.REVERSED: (
        "Right pair, wrong way round",
        "An arrow does not mean “eats”. It follows the energy, so start at the food: {end}.",
    ),
    Verdict.INTO_SUN: ("The sun eats nothing", "It gives out energy. Its arrows point away."),
    Verdict.NEEDS_FOOD: (
        "Light is no meal for {end}",
        "Only producers can make food with light. The rest must feed.",
    ),
    Verdict.NUTRIENTS: (
        "Nutrients go that way, but not energy",
        "Fungi free nutrients for producers. But the energy for {end} comes from the sun.",
    ),
    Verdict.INTO_PRODUCER: (
        "Producers make their own food",
        "The energy for {end} comes from light, not from {start}.",
    ),
    Verdict.UNKNOWN: (
        "That link is not in our data",
        "Our list has gaps, so we cannot say it never happens. Try another food for {end}.",
    ),
}


class ChainBuilder(WebModel):
    """`goal` is "chain", or "web" to go on from a chain to a web with decomposers."""

    script = "models/chain-builder"

    def __init__(
        self,
        habitat: str | None = None,
        *,
        region: str | None = None,
        only: Sequence[str] | None = None,
        goal: str = "web",
        slot: str | None = None,
    ) -> None:
        if goal not in _GOALS:
            raise ValueError(f"{goal!r} is not a goal. Choose from: {', '.join(_GOALS)}.")
        super().__init__(habitat, region, only, slot)
        self._goal = goal
        # By region. An arrow that the data no longer holds is kept, but not drawn.
        self._built: dict[str, list[Arrow]] = {}
        self.begin()
        self.draw()

    def begin(self) -> None:
        self._start: str | None = None
        self._tried: Arrow | None = None

    def work(self) -> Json:
        return {"arrows": {key: [list(one) for one in kept] for key, kept in self._built.items()}}

    def reopen(self, work: Json) -> None:
        saved = read_versioned(work, FORMAT, arrows=dict)["arrows"]
        if not all(isinstance(kept, list) and all(map(_is_pair, kept)) for kept in saved.values()):
            raise UnreadableWork("It is damaged: an arrow has lost one of its ends.")
        self._built = {
            region: list(dict.fromkeys((start, end) for start, end in kept))
            for region, kept in saved.items()
        }

    @action
    def tap(self, member: str) -> None:
        """The first tap starts an arrow, and the second ends it."""
        if member not in ends(self.web):
            raise Refusal("That is not in this web.")
        start, self._start, self._tried = self._start, None, None
        if start is None:
            self._start = member
        elif start != member:
            self._tried = (start, member)
            built = self._built.setdefault(self.web.region, [])
            if judge(self.web, start, member).holds and self._tried not in built:
                built.append(self._tried)
        self.changed()

    @action
    def undo(self) -> None:
        if arrows := self._arrows():
            self._built[self.web.region].remove(arrows[-1])
        self.begin()
        self.changed()

    def view(self) -> Json:
        web, arrows, tried = self.web, self._arrows(), self._tried
        possible, met = goals_met(all_arrows(web)), goals_met(arrows)
        goals = [goal for goal in _GOALS[self._goal] if goal in possible]
        to_do = [goal for goal in goals if goal not in met]
        refused = [tried] if tried and tried not in arrows else []
        beside = (SUN, DECOMPOSER) if self._goal == "web" else (SUN,)
        return {
            "diagram": diagram(web, [drawn(web, one) for one in [*arrows, *refused]], beside),
            "start": self._start,
            "goals": [{"text": goal.value, "met": goal in met} for goal in goals],
            "next": f"Goal: {to_do[0].lower()}." if to_do else f"You built a food {self._goal}!",
            "done": not to_do,
            "built": [f"{name(start)} → {name(end)}" for start, end in arrows],
            **self._reply(),
        }

    def _arrows(self) -> list[Arrow]:
        holding = set(all_arrows(self.web))
        return [arrow for arrow in self._built.get(self.web.region, []) if arrow in holding]

    def _reply(self) -> Json:
        if self._start:
            return {"title": f"From {the(self._start)} to…", "text": "Tap where the arrow points."}
        if self._tried is None:
            return {"title": "Draw an arrow", "text": "Tap its start, then its end."}
        start, end = self._tried
        verdict = judge(self.web, start, end)
        title, text = (words.format(start=the(start), end=the(end)) for words in _REPLIES[verdict])
        return {"title": title, "text": text, "right": verdict.holds}


def _is_pair(arrow: object) -> bool:
    return isinstance(arrow, list) and [type(end) for end in arrow] == [str, str]
