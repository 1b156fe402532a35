"""A game and a lesson in Firefox and WebKit, served and static."""

import pytest

from support.hand_ins import FIRST_LESSON
from support.webdriver import firefox, webkit
from wildhand.course.questions import Question


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request):
    with request.param() as opened:
        yield opened


@pytest.mark.slow
def test_a_whole_game_and_a_whole_lesson(tab, host):
    tab.driver.get(host.page("index"))
    tab.wait_for("[data-continue]")
    tab.driver.execute_script("""localStorage['wildhand:main:settings/pace'] = '"instant"'""")
    tab.tap('a[href^="play_biodiversity"]')
    tab.play("[data-game]", lambda: "button[data-move]")
    assert len(tab.stored("play/biodiversity")["record"]["moves"]) > 20

    tab.driver.get(host.page(FIRST_LESSON.name))
    for number, step in enumerate(FIRST_LESSON.steps):
        if number:
            tab.tap(".wh-onward [data-next]")
        tab.wait_for(f'[data-step="{step.id}"]')
        for task in FIRST_LESSON.tasks:
            if task.step == step.id and task.kind == "question":
                tab.answer(FIRST_LESSON.find(Question, task.id))
            elif task.step == step.id:
                tab.solve(task.id)
        if tab.has("[data-chart]"):
            tab.wait_for("[data-chart] [data-drawn]")
    tab.wait_for('.wh-finish[data-finished="true"]')
    assert not tab.has("[data-fault], [data-banner]")
    tab.driver.get("about:blank")
