import re

from wildhand.ui.shared.assets import read_asset


def test_no_rule_styles_just_any_element_below_a_has():
    """Chromium then restyles the whole page for each label that plotly measures. Name a class."""
    rules = read_asset("wildhand.css").decode()
    assert ":has(" in rules
    assert re.findall(r":has\([^{,]*\)[ >+~]+\* *[,{]", rules) == []


def test_no_rule_asks_what_the_whole_page_has_or_whether_it_has_just_any_element():
    """Either makes each change anywhere in the page a reason to restyle all of it."""
    rules = read_asset("wildhand.css").decode()
    assert re.findall(r"\b(?:html|body):has\(|:has\([^{]*[ >]\*\)", rules) == []
