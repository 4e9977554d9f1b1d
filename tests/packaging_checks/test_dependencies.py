import pytest

from tests.packaging_checks.oldest import PROJECT, oldest


@pytest.mark.parametrize("text", PROJECT["dependencies"])
def test_each_library_has_a_lower_bound_that_can_be_tried(text):
    assert "==" in oldest(text)
