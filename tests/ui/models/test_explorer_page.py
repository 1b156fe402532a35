from playwright.sync_api import expect

from support.access import axe_faults, layout_faults


def test_the_menus_redraw_the_chart_and_survive_a_reload(page, server):
    page.goto(server.page("13_lab_explore_the_data", "?show=all"))
    model = page.locator('[data-step="explore"] .wh-explorer')
    up, plot = model.locator("[name=y]"), model.locator(".wh-plot")
    up.focus()
    up.select_option("brain_g")
    expect(plot).to_contain_text("Brain mass (g)")
    expect(up).to_be_focused()

    model.get_by_text("Scales, colours and filters").click()
    model.locator("[name=group]").select_option("Fish")
    expect(model.get_by_role("status")).to_contain_text("Try another trait")
    expect(plot).to_have_count(0)

    up.select_option("intelligence")
    expect(plot).to_contain_text("Low")
    expect(model).to_contain_text("not a measurement")
    expect(model.locator("[name=y_scale]")).to_be_disabled()
    assert layout_faults(page) == axe_faults(page) == []

    page.reload()
    expect(up).to_have_value("intelligence")
    expect(plot).to_contain_text("Fish")
