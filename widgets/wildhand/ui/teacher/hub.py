"""The teacher's hub: every lesson to present or print, the games, and the way to each tool."""

from wildhand.course.outline import course
from wildhand.games.registry import GAMES
from wildhand.printing import lesson_pdf
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json, Widget
from wildhand.ui.teacher.downloads import file_json

_TOOLS = (
    ("teacher_homework", "Set homework", "Pick lessons. Get a link and a QR code.", "toucan"),
    ("teacher_mark", "Mark hand-ins", "Drop in the files. Get a gradebook.", "harpy-eagle"),
    ("teacher_class", "Run a class", "Shared tables and live progress.", "leafcutter-ant"),
    ("teacher_print", "Print the cards", "Whole decks, enough for your class.", "blue-morpho"),
    ("teacher_deck", "Make your own deck", "Turn a spreadsheet into a game.", "tree-frog"),
)


class Hub(Widget):
    script = "teacher/hub"

    def __init__(self) -> None:
        super().__init__()
        self.state = {
            "is_site": self.host.is_site,
            "tools": [
                {"page": page, "title": title, "asks": asks, "picture": picture}
                for page, title, asks, picture in _TOOLS
            ],
            "games": [
                {"page": f"{game.page}?show=slides", "title": game.title, "picture": game.picture}
                for game in GAMES.values()
            ],
            "lessons": [
                {"page": name, "title": one.title, "asks": one.asks, "picture": one.picture}
                for name, one in course().items()
            ],
        }

    @action
    def sheet(self, lesson: str, sheet: str, paper: str) -> Json:
        return file_json(f"{lesson} {sheet}", ".pdf", lesson_pdf(lesson, sheet, paper))


def page() -> Widget:
    return Hub()
