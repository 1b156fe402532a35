"""The student's page for handing in, loading work from elsewhere, and sharing a computer."""

import json
import re
import time
from typing import Any

from wildhand.core.errors import Refusal
from wildhand.course.outline import course
from wildhand.course.progress import progress_in
from wildhand.homework.hand_in import HANDED_IN, SEED_SLOT, hand_in_text, name_in, seeds_of
from wildhand.homework.inbox import MAX_BYTES
from wildhand.homework.restoring import Profile, home_for, restored, work_to_restore
from wildhand.homework.setting import HOMEWORK_SLOT, homework_on_show
from wildhand.homework.student_names import LONGEST_NAME
from wildhand.homework.unsent import UNSENT, settled
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.uploads import uploaded
from wildhand.ui.shared.widget import Json, Stored, Widget
from wildhand.ui.student.course_map import lesson_tile


class MyWork(Widget):
    script = "student/my-work"

    def __init__(self) -> None:
        super().__init__(reads=[*HANDED_IN, UNSENT])
        self._loading: Json = {}

    def restore(self, stored: Stored) -> None:
        work = settled(stored.others, stored.seed) | {SEED_SLOT: stored.seed}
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
                if progress.answers
                or progress.drafts
                or progress.done
                or progress.outline in homework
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
