"""A view grows with the cast and not with its square, and an update with the change."""

import pytest

from benchmarks.sizes import GAMES, MOMENTS, crowd, long_sheet


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_gms_view_of_a_full_table_opens_on_a_slow_line(moment):
    assert crowd(moment, 198).view() <= 300_000


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_gms_view_grows_no_faster_than_the_cast(moment):
    assert crowd(moment, 198).view() / 198 <= crowd(moment, 50).view() / 50


@pytest.mark.parametrize("moment", MOMENTS)
def test_one_more_npc_is_a_small_update(moment):
    assert crowd(moment, 198).update("npc Latecomer") <= 10_000


@pytest.mark.parametrize("game", GAMES)
def test_one_more_thing_on_a_long_sheet_is_a_small_update(game):
    script = long_sheet(game)
    assert script.view() > 1_000_000
    assert script.update("Ann: carry rope") <= 10_000
