from playwright.sync_api import expect

from support.access import axe_faults, layout_faults


def test_a_student_clears_the_forest_by_keyboard_and_finds_it_so_again(page, server):
    page.goto(server.page("05_habitat_and_specialization", "?show=all"))
    model = page.locator('[data-chart="clearing"]')
    eagle, slider = model.locator('[data-species="harpy-eagle"]'), model.get_by_role("slider")
    expect(model.locator('[data-species][data-fate="well"]')).to_have_count(46)

    for _ in range(4):
        slider.press("ArrowRight")
    expect(model).to_have_attribute("data-cleared", "40")
    expect(slider).to_be_focused()
    expect(eagle).to_have_accessible_name("Harpy eagle: Gone. Open card")
    expect(model.get_by_role("status")).to_contain_text("Just gone")
    expect(model.locator('[data-felled="true"]')).to_have_count(12)

    slider.press("End")
    expect(model.locator('[data-job="predator"]')).to_contain_text("Job lost")
    model.get_by_text("How this model works").click()
    assert axe_faults(page) == []
    page.set_viewport_size({"width": 320, "height": 640})
    expect(model.get_by_text("It does not mean extinct")).to_be_visible()
    assert min(eagle.bounding_box()[side] for side in ("width", "height")) >= 44
    assert layout_faults(page) == []

    page.reload()
    expect(slider).to_have_value("100")
    eagle.click()
    expect(page.get_by_role("dialog", name="Harpy eagle")).to_be_visible()
