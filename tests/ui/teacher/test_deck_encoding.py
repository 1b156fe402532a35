import pytest
from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.deck_files import TEXT


@pytest.mark.parametrize("name", ["teacher_deck", "play_own_deck"])
def test_the_menu_has_a_file_read_again(name, page, server):
    def upload(encoding):
        file = {"name": "river.csv", "mimeType": "text/csv", "buffer": TEXT.encode(encoding)}
        page.locator(".wh-file input").set_input_files(file)

    page.goto(server.page(name))
    menu, note = page.get_by_label("Text encoding"), page.locator("[data-encoding] p")
    upload("cp850")
    expect(page.locator("[data-problems]")).to_contain_text("cannot be read as Windows-1252")
    menu.focus()
    menu.select_option("mac-roman")
    expect(note).to_contain_text('Mac Roman, which gives "êcrevisse"')
    expect(menu).to_be_focused()
    menu.select_option("cp850")
    expect(note).to_contain_text('MS-DOS, which gives "Écrevisse"')
    expect(page.get_by_role("combobox", name="Deck")).to_have_count(0)
    assert layout_faults(page) == [] and axe_faults(page) == []

    upload("utf-8")
    expect(menu).to_have_count(0)
