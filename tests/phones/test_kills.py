import shutil
from random import Random

import pytest

from tests.phones.killing import kill_once, new_event


@pytest.mark.parametrize(("with_a_window", "kills"), [(False, 4), (True, 2)])
def test_no_acknowledged_report_is_lost_and_none_becomes_a_result(tmp_path, with_a_window, kills):
    fresh, lot = new_event(tmp_path / "fresh.wrcdesk"), Random(27)
    for number in range(kills):
        path = shutil.copy(fresh, tmp_path / f"{number}.wrcdesk")
        found = kill_once(path, lot, with_a_window)
        assert found["acknowledged"] and (found["lost"], found["became results"]) == (0, 0)
