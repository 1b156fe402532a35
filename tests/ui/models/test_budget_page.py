from playwright.sync_api import expect

from support.access import axe_faults, layout_faults


def test_a_plan_is_built_by_keyboard_and_survives_a_reload(page, server):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(server.page("09_species_at_risk", "?show=all"))
    model = page.locator('[data-step="budget"] .wh-budget')
    purse, forest = model.locator(".wh-purse"), model.locator('[data-project="reserve:forest"]')
    forest.press("Enter")
    expect(purse).to_contain_text("4 coins left")
    expect(forest).to_be_focused()
    model.locator('[data-project="team:pied-tamarin"]').press("Space")
    expect(model.locator('[data-measure^="Most at risk"]')).to_contain_text("1 of 5")
    model.locator('[data-project="reserve:aquatic"]').click()
    expect(purse).to_contain_text("Give something up first")
    expect(page.locator('[data-step="claim"] .wh-purse')).to_contain_text("3 coins left")
    assert layout_faults(page) == axe_faults(page) == []

    page.reload()
    expect(forest).to_have_attribute("aria-pressed", "true")
    model.get_by_role("button", name="Ocelot").click()
    expect(page.locator("dialog")).to_contain_text("Leopardus")
    page.keyboard.press("Escape")
    model.get_by_role("button", name="Start again").click()
    expect(purse).to_contain_text("10 coins left")
