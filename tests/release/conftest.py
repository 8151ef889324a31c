import pytest

pytest.register_assert_rewrite("tests.release.contents", "tests.release.exporting")
