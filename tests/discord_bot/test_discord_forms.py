"""Forms and words larger than any that the built-in games make."""

import asyncio
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from sixes.discord.controls import Tag, view
from sixes.discord.forms import Filling
from sixes.discord.saved_forms import SavedForm
from sixes.discord.text import PAGE, size, told
from sixes.engine.offers import Field, Form, Offer, choices
from sixes.engine.story import Name, Verdict
from sixes.text.messages import ENGLISH
from tests.discord_bot.playing import plain
from tests.support.discord_standin import limits
from tests.support.games import Game


def test_discord_splits_a_form_too_large_for_one_message():
    menus = [Field(f"m{number}", f"Menu {number} " + "🎲" * 99, "many", choices("abc")) for number in range(6)]
    words = [Field(f"w{number}", f"Words {number} " + "🎲" * 99, hint="*" * 200) for number in range(12)]
    offer = Offer("big", "big", "*" * 200, "tools", None, Form((*menus, *words), "*" * 3000), "*" * 3000)
    asked = []
    interaction = SimpleNamespace(known=Game().known(), language=ENGLISH, say=ENGLISH.say)

    async def draw(part):
        filling = Filling(interaction, offer, Tag("open"), SavedForm(part=part))
        screen, box = filling.screen(), filling.modal("typed").to_dict()
        controls = view(screen.rows).to_components()
        limits.check_message(screen.text, [], controls, [])
        limits.check_modal(box)
        assert "More fields" in str(controls)
        asked.append(str(controls) + str(box))

    for part in range(3):
        asyncio.run(draw(part))
    assert [field.name for field in menus + words if field.label[:8] not in "".join(asked)] == []


_TEXT = st.builds(
    lambda text, times: text * times, st.text("a *_`\\@<:#-🎲", min_size=1, max_size=8), st.integers(1, 250)
)


@given(st.lists(st.one_of(_TEXT, _TEXT.map(Name), _TEXT.map(lambda text: Verdict(text, "good"))), max_size=5))
def test_discord_cuts_any_line_into_rows_that_fit_and_lose_nothing(pieces):
    rows = told(SimpleNamespace(pieces=pieces, own_dice=False), ENGLISH)
    assert all(size(row) <= PAGE for row in rows)
    typed = "".join(getattr(piece, "text", piece) for piece in pieces)
    assert "".join(map(plain, rows)).replace(" ", "") == typed.replace(" ", "")
