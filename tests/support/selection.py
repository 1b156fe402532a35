"""Which tests a bare `pytest` runs, and in what order."""

import inspect

import pytest

_SLOW_FIXTURES = {"browser", "server", "site_folder"}
# What a test calls to start a server or a browser of its own.
_STARTERS = {"servers", "class_server", "chromium"}


def first_is_quick(cases):
    """Parameters for a browser test, of which a bare `pytest` runs the first."""
    first, *others = cases
    return [pytest.param(first, marks=pytest.mark.quick), *others]


def _needs_server_or_browser(item):
    if not isinstance(item, pytest.Function):
        return False
    names = inspect.unwrap(item.function).__code__.co_names
    return bool(_SLOW_FIXTURES.intersection(item.fixturenames) or _STARTERS.intersection(names))


# First, so that -m sees the marks.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    heavy = list(filter(_needs_server_or_browser, items))
    for item in heavy:
        if not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)

    # Whoever names tests, by path, -k or -m, gets all that they name.
    named = config.args_source is config.ArgsSource.ARGS
    if not (named or config.option.keyword or config.option.markexpr):
        slow = [item for item in items if item.get_closest_marker("slow")]
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)

    # Workers take files in this order. With the long ones first, both finish together.
    long_files = {item.path for item in set(heavy).intersection(items)}
    items.sort(key=lambda item: item.path not in long_files)
