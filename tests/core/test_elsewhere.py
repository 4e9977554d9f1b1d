import os

import pytest

from wrcdesk.core.elsewhere import Helper


@pytest.fixture
def helper():
    helper = Helper()
    helper.is_wanted = True
    return helper


def test_calls_go_to_one_other_process_and_bring_its_errors_back(helper):
    assert helper.call(os.getpid) == helper.call(os.getpid) != os.getpid()
    with pytest.raises(ValueError, match="invalid literal"):
        helper.call(int, "x")


def test_a_helper_that_was_ended_from_outside_is_replaced(helper):
    os.kill(first := helper.call(os.getpid), 9)
    assert helper.call(os.getpid) not in (first, os.getpid())


def test_without_one_the_call_is_made_here():
    assert Helper().call(os.getpid) == os.getpid()
