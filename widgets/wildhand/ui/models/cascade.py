"""Remove or add a species, predict, and then watch the effects spread wave by wave."""

from collections.abc import Sequence
from itertools import pairwise

from wildhand.core.errors import Refusal
from wildhand.core.formats import read_versioned
from wildhand.ecology import cascade
from wildhand.ecology.cascade import MODEL_IN_WORDS, MODEL_LIMITS, Direction, Effect
from wildhand.ecology.web_names import name, the
from wildhand.ui.models.web_model import FORMAT, WebModel, diagram, drawn
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json

_CHANGES = {"remove": cascade.remove, "add": cascade.bring_back}
_CHANGE_LABELS = {"remove": "Take one out", "add": "Add one back"}
# More lit arrows than this are a tangle on a phone.
_MOST_LIT = 8
_GUESSES = {"up": "More", "down": "Fewer", "same": "No change"}
_MARKS = {
    Direction.UP: "▲ up",
    Direction.DOWN: "▼ down",
    Direction.GONE: "✕ gone",
    Direction.MIXED: "? unsure",
}
# For each way that the watched species can end up: the guess that fits, and the words.
_OUTCOMES = {
    Direction.UP: ("up", "numbers go up for {}"),
    Direction.DOWN: ("down", "numbers go down for {}"),
    Direction.GONE: ("down", "no food is left for {}"),
    Direction.MIXED: (None, "the pushes on {} go both ways"),
    None: ("same", "the ripple never gets to {}"),
}


class Cascade(WebModel):
    """`change` is "remove" or "add". `species` fixes who that is, and `watch` whom to predict."""

    script = "models/cascade"

    def __init__(
        self,
        habitat: str | None = None,
        *,
        region: str | None = None,
        only: Sequence[str] | None = None,
        species: str | None = None,
        watch: str | None = None,
        change: str = "remove",
        slot: str | None = None,
    ) -> None:
        if change not in _CHANGES:
            raise ValueError(f"{change!r} is not a change. Choose from: {', '.join(_CHANGES)}.")
        if species and habitat is None:
            raise ValueError("Name the habitat of the species too.")
        if watch and species in (None, watch):
            raise ValueError("To watch one species, name a different one to change.")
        super().__init__(habitat, region, only, slot)
        for member in filter(None, (species, watch)):
            self.web.require(member)
        for member in self.web.producers:
            if not self.web.eaters_of(member):
                raise ValueError(f"Nothing here eats {member!r}. Add an eater, or leave it out.")
        self._fixed, self._watch, self._change = species, watch, change
        self.begin()
        self.draw()

    def begin(self) -> None:
        self._species = self._fixed
        self._guess: str | None = None
        self._wave = 0

    def work(self) -> Json:
        return {
            "change": self._change,
            "species": self._species or "",
            "guess": self._guess or "",
            "wave": self._wave,
        }

    def reopen(self, work: Json) -> None:
        saved = read_versioned(work, FORMAT, change=str, species=str, guess=str, wave=int)
        if not self._fixed and saved["change"] in _CHANGES:
            self._change = saved["change"]
            self._species = saved["species"] if saved["species"] in self.web.members else None
        same = (saved["species"], saved["change"]) == (self._species, self._change)
        if same and saved["guess"] in _GUESSES:
            self._guess, self._wave = saved["guess"], max(0, saved["wave"])

    @action
    def choose(self, change: str) -> None:
        if self._fixed or change not in _CHANGES:
            raise Refusal("That is not one of the choices.")
        self._change = change
        self.again()

    @action
    def tap(self, member: str) -> None:
        if self._fixed or member not in self.web.members:
            raise Refusal("That species cannot be changed here.")
        self.begin()
        self._species = member
        self.changed()

    @action
    def guess(self, guess: str) -> None:
        if self._species is None or self._guess or guess not in _GUESSES:
            raise Refusal("That is not one of the choices.")
        self._guess, self._wave = guess, 1
        self.changed()

    @action
    def spread(self) -> None:
        if self._guess is None:
            raise Refusal("Make your guess first.")
        self._wave += 1
        self.changed()

    @action
    def again(self) -> None:
        self.begin()
        self.changed()

    def view(self) -> Json:
        always = {
            "changes": [] if self._fixed else _options(_CHANGE_LABELS),
            "change": self._change,
            "species": self._species,
            "rules": MODEL_IN_WORDS,
            "limits": MODEL_LIMITS,
        }
        if self._species is None:
            what = "vanishes" if self._change == "remove" else "was missing, and comes back"
            return always | {
                "stage": "pick",
                "title": "Tap a species",
                "text": f"What if it {what}?",
                "diagram": self._diagram(()),
                "marks": {},
                "waves": [],
            }
        ripple = _CHANGES[self._change](self.web, self._species)
        waves = ripple.waves[: self._wave]
        # The last wave stays on show for one more tap, before the result.
        over = self._wave > len(ripple.waves)
        watched = self._watch or _worth_watching(ripple)
        if over:
            lit = [set(pair) for pair in pairwise(ripple.path_to(watched))]
        else:
            lit = _pushes(waves[-1], watched) if waves else []
        return always | {
            **(self._result(ripple, watched) if over else self._progress(ripple, watched)),
            "diagram": self._diagram(lit),
            "marks": self._marks(ripple, watched),
            "waves": [
                {"title": _wave_title(number), "effects": [self._told(one) for one in wave]}
                for number, wave in enumerate(waves, 1)
            ],
        }

    def _progress(self, ripple: cascade.Cascade, watched: str) -> Json:
        if self._guess is None:
            verb = "Take out {}" if self._change == "remove" else "Bring back {}"
            return {
                "stage": "guess",
                "title": verb.format(the(ripple.changed)),
                "text": f"Guess first. What happens to {the(watched)}?",
                "guesses": _options(_GUESSES),
            }
        wave = ripple.waves[self._wave - 1]
        told = self._told(_lead(wave, watched))
        more = f" And {len(wave) - 1} more, listed below." if len(wave) > 1 else ""
        return {
            "stage": "spread",
            "title": _wave_title(self._wave),
            "text": f"{told['name']}: {told['mark']}. {told['why']}{more}",
            "look_at": told["id"],
            "onward": "Next wave" if self._wave < len(ripple.waves) else "Check my guess",
        }

    def _result(self, ripple: cascade.Cascade, watched: str) -> Json:
        effect = ripple.effects.get(watched)
        fitting, words = _OUTCOMES[effect.direction if effect else None]
        right = fitting == self._guess
        title = "You called it!" if right else f"You guessed “{_GUESSES[self._guess or '']}”"
        route = ", then ".join(the(one) for one in ripple.path_to(watched)[1:-1])
        by_way = f" The ripple came by way of {route}." if route else ""
        return {
            "stage": "over",
            "title": title,
            "text": f"In this model, {words.format(the(watched))}.{by_way}",
            "right": right,
            "look_at": watched,
        }

    def _marks(self, ripple: cascade.Cascade, watched: str) -> Json:
        removing = self._change == "remove"
        if self._guess is None:
            own = ("changed", "take out") if removing else ("gone", "missing")
        else:
            own = ("gone", _MARKS[Direction.GONE]) if removing else ("changed", "+ back")
        marks = {watched: ("watched", "watch"), ripple.changed: own}
        for effect in ripple.effects.values():
            if effect.wave <= self._wave:
                marks[effect.species] = (effect.direction.value, _MARKS[effect.direction])
        return {member: {"kind": kind, "text": text} for member, (kind, text) in marks.items()}

    def _diagram(self, lit: Sequence[set[str]]) -> Json:
        arrows = [(link.food, link.eater) for link in self.web.links]
        return diagram(self.web, [drawn(self.web, one, set(one) in lit) for one in arrows])

    def _told(self, effect: Effect) -> Json:
        pushes: dict[str, list[str]] = {}
        for cause in effect.causes:
            push = "no food" if effect.direction is Direction.GONE else cause.push.value
            if effect.species in self.web.producers:
                push = push.replace("predators", "eaters")
            pushes.setdefault(push, []).append(the(cause.neighbour).removeprefix("the "))
        why = " and ".join(f"{push} ({', '.join(names)})" for push, names in pushes.items())
        return {
            "id": effect.species,
            "name": name(effect.species),
            "kind": effect.direction.value,
            "mark": _MARKS[effect.direction],
            "why": f"{why[0].upper()}{why[1:]}.",
        }


def _worth_watching(ripple: cascade.Cascade) -> str:
    """An indirect effect with a clear direction, where there is one."""
    ranked = sorted(
        ripple.effects.values(),
        key=lambda effect: (effect.direction is Direction.MIXED, effect.wave == 1, effect.wave),
    )
    return ranked[0].species


def _lead(wave: Sequence[Effect], watched: str) -> Effect:
    """The effect that stands for its wave."""
    return next((effect for effect in wave if effect.species == watched), wave[0])


def _pushes(wave: Sequence[Effect], watched: str) -> list[set[str]]:
    """The pairs to light up for a wave: all of them, or else just those of its lead."""
    pairs = [{effect.species, cause.neighbour} for effect in wave for cause in effect.causes]
    if len(pairs) <= _MOST_LIT:
        return pairs
    return [pair for pair in pairs if _lead(wave, watched).species in pair]


def _wave_title(number: int) -> str:
    return f"Wave {number}: {'direct' if number == 1 else 'indirect'} effects"


def _options(labels: dict[str, str]) -> list[Json]:
    return [{"id": key, "text": text} for key, text in labels.items()]
