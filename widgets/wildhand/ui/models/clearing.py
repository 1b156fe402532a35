"""Clear the forest: a slider, a landscape, and what becomes of each card and each job."""

from collections import Counter
from collections.abc import Sequence

from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.core.formats import read_versioned
from wildhand.ecology.clearing import LIMITS, STEP, Fate, fates, jobs, staying_power
from wildhand.species.characteristics import CHARACTERISTICS
from wildhand.species.decks import amazon_deck
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json, Stored, Widget

FORMAT = 1

_FATES = {Fate.WELL: "Doing well", Fate.STRUGGLING: "Struggling", Fate.GONE: "Gone"}
_RULE = (
    "Each animal gets a score: the adaptability on its card. Add 1 if its home is water or "
    "capoeira. The higher the score, the longer it lasts.",
    "Water animals suffer too. Bare soil washes into rivers, and shade and fruit are lost.",
    "Struggling animals are too few to do their job. A job is lost when no animal is left to do it "
    "well.",
)
_CAUTION = "This is a model, built on game ratings. It cannot tell what a real forest will do."
_LEFT_OUT = (
    "We chose the scores and the steps. Nobody measured them.",
    "Gone means gone from this patch. It does not mean extinct.",
    "All start out doing well here. In nature, some are in danger now.",
    "It leaves out hunting, fire, time and who eats whom.",
    "A real forest has thousands more species, and many do more than one job.",
)


class ClearTheForest(Widget):
    """One patch of the Amazon. `cleared` is where the slider starts: 0, 10, 20 and so on to 100."""

    script = "models/clearing"

    def __init__(self, *, cleared: int = 0, slot: str | None = None) -> None:
        first = _picture(cleared)
        super().__init__(slot)
        self._start, self.state = cleared, first

    def restore(self, stored: Stored) -> None:
        work = stored.work
        cleared = (
            self._start if work is None else read_versioned(work, FORMAT, cleared=int)["cleared"]
        )
        try:
            self.state = _picture(cleared)
        except ValueError as error:
            raise UnreadableWork("It is damaged: the slider has no such place.") from error

    @action
    def clear(self, cleared: int) -> None:
        try:
            self.state = _picture(cleared)
        except ValueError as error:
            raise Refusal(str(error)) from error
        self.save({"format": FORMAT, "cleared": cleared})


def _picture(cleared: int) -> Json:
    fate = fates(cleared)
    counts = Counter(fate.values())
    cards = sorted(amazon_deck().values(), key=staying_power)
    return {
        "cleared": cleared,
        "step": STEP,
        "news": _news(cleared),
        "fates": {
            one.value: {"label": label, "count": counts[one]} for one, label in _FATES.items()
        },
        "homes": [
            {
                "label": home.label,
                "animals": [
                    {
                        "id": card.species.id,
                        "name": card.species.common_name,
                        "fate": fate[card.species.id].value,
                    }
                    for card in cards
                    if card.habitat == home.value
                ],
            }
            for home in CHARACTERISTICS["habitat"].levels
        ],
        "jobs": [
            {
                "key": job.key,
                "label": f"{job.label}s",
                "working": job.working,
                "total": job.total,
                "text": "Job lost" if job.lost else f"{job.working} of {job.total}",
            }
            for job in jobs(cleared)
        ],
        "caution": _CAUTION,
        "rule": _RULE,
        "limits": [
            ["Score", "Struggles at", "Gone at"],
            *(
                [str(power), *("never" if at is None else f"{at}%" for at in limits)]
                for power, limits in LIMITS.items()
            ),
        ],
        "left_out": _LEFT_OUT,
    }


def _news(cleared: int) -> str:
    """What the last step of clearing did."""
    if cleared == 0:
        return "The forest is whole. Slide to clear it. Tap an animal to see its card."
    now, before = fates(cleared), fates(cleared - STEP)
    for fate, lead in ((Fate.GONE, "Just gone"), (Fate.STRUGGLING, "Now struggling")):
        if changed := [name for name in now if now[name] == fate != before[name]]:
            return f"{lead}: {_named(changed)}."
    return "More trees fall, but no more animals are in trouble yet."


def _named(animals: Sequence[str]) -> str:
    first = amazon_deck()[animals[0]].species.common_name
    return f"{first} and {len(animals) - 1} more" if len(animals) > 1 else first
