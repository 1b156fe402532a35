import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wildhand.core.units import rounded, show

SIZES = {
    "kg": {"t": "1000", "kg": "1", "g": "1/1000", "mg": "1/1000000"}
    | {"lb": "0.45359237", "oz": "0.028349523125"},
    "cm": {"m": "100", "cm": "1", "mm": "1/10", "ft": "30.48", "in": "2.54"},
    "years": {"year": "1", "years": "1", "month": "1/12", "months": "1/12"},
    "days": {"day": "1", "days": "1", "weeks": "7", "hour": "1/24", "hours": "1/24"},
    "km/h": {"km/h": "1", "mph": "1.609344", "m/s": "3.6"},
}
numbers = st.floats(allow_nan=False, allow_infinity=False)
quick = settings(derandomize=True, deadline=None, max_examples=300)


def read_back(text, unit):
    amount, shown_unit = text.split(" ")
    return float(Fraction(amount.replace(",", "")) * Fraction(SIZES[unit][shown_unit]))


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (0.018, "kg", "18 g"),
        (4500, "kg", "4.5 t"),
        (1000, "kg", "1 t"),
        (999.5, "kg", "999.5 kg"),
        (0.00001, "kg", "10 mg"),
        (0, "kg", "0 kg"),
        (120, "cm", "1.2 m"),
        (0.8, "cm", "8 mm"),
        (22.0, "years", "22 years"),
        (1, "years", "1 year"),
        (0.5, "years", "6 months"),
        (7 / 12, "years", "7 months"),
        (14 / 12, "years", "14 months"),
        (1 / 12, "years", "1 month"),
        (1.5, "years", "1.5 years"),
        (10 / 7, "weeks", "10 days"),
        (5 / 24, "days", "5 hours"),
        (7 / 12, "ft", "7 in"),
        (float(150 / Fraction("2.54")), "in", "1.5 m"),
        (float(Fraction("0.5") / Fraction("0.45359237")), "lb", "500 g"),
        (float(50 / Fraction("3.6")), "m/s", "50 km/h"),
        (1, "days", "1 day"),
        (1234567.5, "eggs", "1,234,567.5 eggs"),
        (-3, "°C", "-3 °C"),
        (-0.0, "", "0"),
    ],
)
def test_figures_read_naturally(value, unit, text):
    assert show(value, unit) == text


@quick
@given(numbers, st.sampled_from(list(SIZES)))
def test_what_is_shown_reads_back_exactly_so_different_values_never_look_alike(value, unit):
    assert read_back(show(value, unit), unit) == value


def test_any_whole_number_of_months_reads_as_a_short_figure():
    for months in range(1, 1200):
        text = show(months / 12, "years")
        assert len(text.split()[0]) <= 5
        assert read_back(text, "years") == months / 12


@quick
@given(st.floats(1e-6, 1e6))
def test_rounding_is_close_short_and_settles_at_once(value):
    once = rounded(value)
    assert once == rounded(once) == pytest.approx(value, rel=0.005)
    assert len(show(once, "").replace(",", "").replace(".", "").strip("0")) <= 3


@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_a_value_that_is_not_a_number_is_refused(value):
    with pytest.raises(ValueError, match="finite"):
        show(value, "kg")
