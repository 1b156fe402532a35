"""The teacher's list of the class: who is here, at which table, and how far in a lesson."""

from wildhand.classroom import answers, seating
from wildhand.classroom.answers import Profile
from wildhand.classroom.room import Room
from wildhand.course.outline import course
from wildhand.course.progress import progress_in
from wildhand.ui.shared.widget import Json


class Roster:
    def __init__(self) -> None:
        # Marking is the slow part, so it is done again only for those whose work has changed.
        self._progress: dict[Profile, Json | None] = {}

    def rows(self, room: Room) -> list[Json]:
        in_use = {profile.device: profile for profile in answers.profiles(room)}
        self._progress = {
            profile: self._progress.get(profile) or _progress(room, profile)
            for profile in in_use.values()
        }
        tables = {
            one.device: table.number for table in seating.tables(room) for one in table.people
        }
        rows = []
        for student in room.students():
            profile = in_use.get(student.device)
            rows.append(
                {
                    "name": student.name,
                    "own_name": profile.name if profile else "",
                    "here": student.is_here,
                    "table": tables.get(student.device),
                    "lesson": self._progress[profile] if profile else None,
                }
            )
        return rows


def _progress(room: Room, profile: Profile) -> Json | None:
    outline = course().get(profile.lesson or "")
    if outline is None:
        return None
    work = answers.work_of(room, profile)
    try:
        progress = progress_in(outline, work)
    except Exception:
        # A question may let any error out when given forged figures. One student's must not
        # take the teacher's view down.
        place = outline.slot("place")
        progress = progress_in(outline, {place: work.get(place)})
    at = next((n for n, step in enumerate(outline.steps) if step.id == progress.step), 0)
    return {
        "page": outline.name,
        "title": outline.title,
        "step": at + 1,
        "steps": len(outline.steps),
        "step_title": outline.steps[at].title if outline.steps else "",
        "done": progress.done,
        "total": len(outline.tasks),
    }
