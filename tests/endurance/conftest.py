import pytest

pytest.register_assert_rewrite("tests.endurance.visits")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="100,000 random inputs, and sixty whole rounds")


@pytest.fixture
def is_long(request):
    return request.config.getoption("long", False)
