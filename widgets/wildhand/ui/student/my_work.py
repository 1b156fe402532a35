"""The student's page for handing in, loading work from elsewhere, and sharing a computer."""

import json
import re
import time
from typing import Any

from wildhand.classroom.course import course
from wildhand.classroom.handin import HANDED_IN, SEED_SLOT, hand_in_text, name_in, seeds_of
from wildhand.classroom.homework import HOMEWORK_SLOT, homework_on_show
from wildhand.classroom.inbox import MAX_BYTES
from wildhand.classroom.names import LONGEST_NAME
from wildhand.classroom.progress import progress_in
from wildhand.classroom.restoring import Profile, home_for, restored, work_to_restore
from wildhand.classroom.work import Refusal
from wildhand.ui.course_map import lesson_tile
from wildhand.ui.uploads import uploaded
from wildhand.ui.widget import Json, Stored, Widget, action


class MyWork(Widget):
    script = "my-work"

    def __init__(self) -> None:
        super().__init__(reads=HANDED_IN)
        self._loading: Json = {}

    def restore(self, stored: Stored) -> None:
        work = {**stored.others, SEED_SLOT: stored.seed}
        name, homework = name_in(work), homework_on_show(work.get(HOMEWORK_SLOT))
        lessons = [progress_in(outline, work) for outline in course().values()]
        in_file_name = re.sub(r"\W+", "-", name).strip("-") or "work"
        self.state = {
            "name": name,
            "longest_name": LONGEST_NAME,
            "max_bytes": MAX_BYTES,
            "lessons": [
                lesson_tile(progress) | {"is_homework": progress.outline in homework}
                for progress in lessons
                if progress.answers or progress.done or progress.outline in homework
            ],
            "text": name and hand_in_text(name, work, int(time.time())),
            "file": f"wildhand-{in_file_name}.txt",
        }

    @action
    def open_work(self, file: dict[str, Any], profiles: list[dict[str, Any]]) -> Json:
        """Read the file, and say whose it is. The first of `profiles` is the one in use."""
        if not profiles:
            raise Refusal("The page did not say who uses this browser.")
        self._loading = work_to_restore(*uploaded(file))
        home = home_for(self._loading, [_profile(one) for one in profiles])
        return {
            "name": name_in(self._loading),
            "profile": home.profile and home.profile.id,
            "is_sure": home.is_sure,
        }

    @action
    def merge(self, here: dict[str, Any]) -> str:
        """The slots to write into the profile that holds `here`, as JSON."""
        return json.dumps(restored(here, self._loading, int(time.time())))


def _profile(given: Json) -> Profile:
    return Profile(
        str(given.get("id")), name_in(given), seeds_of(given), bool(given.get("has_work"))
    )
