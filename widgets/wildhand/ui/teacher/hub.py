"""The teacher's hub: every lesson to present or print, the games, and the way to each tool."""

from wildhand.course.outline import course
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
_GAMES = (
    ("play_biodiversity", "Biodiversity Game", "jaguar"),
    ("play_defis_nature", "Défis Nature", "giraffe"),
    ("play_food_chains", "Food Chains", "polar-bear"),
    ("play_food_chains_simultaneous", "Food Chains, all at once", "roadrunner"),
)


class Hub(Widget):
    script = "teacher/hub"

    def __init__(self) -> None:
        super().__init__()
        self.state = {
            "tools": [
                {"page": page, "title": title, "asks": asks, "picture": picture}
                for page, title, asks, picture in _TOOLS
            ],
            "games": [
                {"page": f"{page}?show=slides", "title": title, "picture": picture}
                for page, title, picture in _GAMES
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
