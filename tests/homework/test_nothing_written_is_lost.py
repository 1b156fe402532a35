"""One student on three devices, who answers, edits, stalls, reloads, restores and hands in."""

import base64
import json
from types import SimpleNamespace
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from support.hand_ins import FIRST_LESSON as LESSON
from support.hand_ins import NOW
from wildhand.course.claims import draft_slot, earlier_slot
from wildhand.course.questions import Question
from wildhand.ui.lesson.question import QuestionView
from wildhand.ui.student.my_work import MyWork
from wildhand.ui.teacher.marking import Marking

CLAIM, READ = LESSON.slot("question", "claim"), LESSON.slot("question", "read-groups")
DRAFT, EARLIER = draft_slot(CLAIM), earlier_slot(CLAIM)


def pair(text):
    return text["claim"], text["evidence"]


def upload(text):
    return {"name": "work.txt", "size": len(text), "data": base64.b64encode(text.encode()).decode()}


class Browser:
    """Stands in for the page's scripts: it keeps slots, and speaks to the real widgets."""

    def __init__(self, seed):
        self.work = {"seed": seed, "student": {"format": 1, "seeds": [], "name": "Ana"}}
        self.open = {}

    def write(self, slot, piece):
        self.work[slot] = json.loads(json.dumps(piece))
        if piece is None:
            del self.work[slot]

    def act(self, widget, action, **args):
        heard = []
        with patch.object(widget, "send", heard.append):
            widget._receive(None, json.loads(json.dumps({"action": action, "args": args})), [])
        *saves, reply = heard
        assert reply.keys() == {"reply", "result"}, reply
        for message in saves:
            self.write(widget.spec["slot"], message["save"])
        return reply["result"]

    def resumed(self, widget):
        slot, reads = widget.spec["slot"], tuple(widget.spec["reads"])
        others = {name: piece for name, piece in self.work.items() if name.startswith(reads)}
        self.act(widget, "resume", work=self.work.get(slot), others=others, seed=self.work["seed"])
        return widget

    def question(self, slot):
        if slot not in self.open:
            view = QuestionView(LESSON.find(Question, slot.split("/")[-1]), slot)
            self.open[slot] = self.resumed(view)
            unsent = self.work.pop(f"unsent/{slot}", None)
            if unsent and unsent["over"] == self.text_of(slot):
                self.act(view, unsent["action"], **unsent["args"])
        return self.open[slot]

    def text_of(self, slot):
        return json.dumps(self.work[slot]) if slot in self.work else None

    def leave(self):
        while self.open:
            self.open.popitem()[1].close()

    def my_work(self):
        self.leave()
        self.open["my work"] = self.resumed(MyWork())
        return self.open["my work"]

    def in_the_boxes(self):
        text = self.work.get(DRAFT) or self.work.get(CLAIM, {"tries": [None]})["tries"][-1]
        return text and pair(text)

    def earlier(self):
        return {pair(text) for text in self.work.get(EARLIER, {"texts": []})["texts"]}


class Student(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now = NOW
        self.clock = patch("wildhand.ui.lesson.question.time", SimpleNamespace(time=self.tick))
        self.clock.start()
        self.devices = [Browser(seed) for seed in (1, 2, 3)]
        self.here = self.devices[0]
        # By device: the text that must be in the boxes, the texts that must be on offer, and the
        # numbers that were typed there.
        self.latest = dict.fromkeys(self.devices)
        self.on_offer = {device: set() for device in self.devices}
        self.typed = {device: [] for device in self.devices}
        self.files = []

    def teardown(self):
        self.clock.stop()
        for device in self.devices:
            device.leave()

    def tick(self):
        self.now += 1
        return self.now

    def put_in_the_boxes(self, text):
        self.here.write(
            DRAFT, {"format": 1, "claim": text[0], "evidence": text[1], "written": self.tick()}
        )
        self.latest[self.here] = self.now, text

    def send(self, slot, response, stalls):
        view = self.here.question(slot)
        if not stalls:
            self.here.act(view, "answer", response=response)
            return
        unsent = {"action": "answer", "args": {"response": response}, "format": 1}
        self.here.write(f"unsent/{slot}", unsent | {"over": self.here.text_of(slot)})
        self.here.leave()

    @rule(
        words=st.sampled_from(["I think that", "Zoé's <b> =1+1 🐆"]),
        saves=st.booleans(),
        stalls=st.booleans(),
    )
    def write_a_claim(self, words, saves, stalls):
        self.here.question(CLAIM)
        text = f"{words} {self.now}", "The chart shows it."
        self.put_in_the_boxes(text)
        if saves:
            self.send(CLAIM, {"claim": text[0], "evidence": text[1]}, stalls)

    @rule(stalls=st.booleans())
    def answer_wrongly(self, stalls):
        response = str(self.tick())
        self.typed[self.here].append(response)
        self.send(READ, response, stalls)

    @rule()
    def reload(self):
        self.here.leave()
        self.here.question(CLAIM)
        tries = self.here.question(READ).state["tries"]
        assert len(tries) == len(set(tries))

    @rule(index=st.integers(0, 2))
    def change_device(self, index):
        self.here = self.devices[index]

    @rule(as_backup=st.booleans(), then_to=st.integers(0, 2))
    def save_a_file(self, as_backup, then_to):
        backup = json.dumps({"wildhand": "backup", "format": 1, "work": self.here.work})
        text = backup if as_backup else self.here.my_work().state["text"]
        carried = set(self.on_offer[self.here]) if as_backup else set()
        self.files.append((text, self.latest[self.here], carried))
        self.load(self.devices[then_to], *self.files[-1])

    @precondition(lambda self: self.files)
    @rule(data=st.data())
    def load_an_older_file(self, data):
        self.load(self.here, *self.files[data.draw(st.integers(0, len(self.files) - 1))])

    def load(self, device, text, latest, carried):
        page = device.my_work()
        device.act(page, "open_work", file=upload(text), profiles=[{"id": "main"}])
        for slot, piece in json.loads(device.act(page, "merge", here=device.work)).items():
            device.write(slot, piece)
        both = [one for one in (self.latest[device], latest) if one]
        self.latest[device] = max(both, default=None)
        self.on_offer[device] |= carried | {one[1] for one in both if one[1] != max(both)[1]}

    @rule()
    def hand_in(self):
        page, teacher = self.here.my_work(), Browser(9)
        latest = self.latest[self.here]
        assert bool(page.state["lessons"]) >= bool(latest or self.typed[self.here])
        marking = teacher.open["first"] = teacher.resumed(Marking())
        teacher.act(marking, "add", files=[upload(page.state["text"])])
        reloaded = teacher.open["second"] = teacher.resumed(Marking())
        (row,) = reloaded.state["book"]["rows"]
        assert [tuple(text) for text in row["claims"] if text] == ([latest[1]] if latest else [])
        teacher.leave()

    @invariant()
    def the_newest_text_shows_and_the_rest_can_be_got_back(self):
        for device, latest in self.latest.items():
            assert device.in_the_boxes() == (latest and latest[1])
            assert device.earlier() >= self.on_offer[device]

    @invariant()
    def every_number_is_kept_and_counts_once(self):
        for device, typed in self.typed.items():
            assert all(f'"{response}"' in json.dumps(device.work) for response in typed)
            tries = device.work.get(READ, {}).get("tries", [])
            assert len(tries) == len(set(tries))


TestStudent = Student.TestCase
TestStudent.settings = settings(
    max_examples=30, stateful_step_count=20, deadline=None, derandomize=True, database=None
)
