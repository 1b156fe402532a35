"""What a built page may show before Python is ready: only what is the same for every student."""

from wildhand.ui.shared.widget import Json, Stored, Widget
from wildhand.ui.table.play import GameTable

_SEEDS = range(12)


def preview_of(widget: Widget) -> Json | None:
    """How it looks with no stored work, or None if that differs from student to student."""
    if isinstance(widget, GameTable):
        return {"state": widget.face_down(), "hides_work": True}
    states = []
    for seed in _SEEDS:
        widget.restore(Stored(None, {}, seed))
        # A table counts how often it has been shown.
        states.append({key: value for key, value in widget.state.items() if key != "showing"})
    return {"state": states[0]} if all(state == states[0] for state in states) else None
