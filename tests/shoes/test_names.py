"""Names may hold any word, so every line has to find where they end."""

import pytest

from tests.shoes.sheets import skills, statuses, xp
from tests.support.games import Game

NAMES = [
    "Talk to Animals", "Dances with Wolves", "Catch-22", "Area 51", "Running from Bears", "On Guard", "d6", "2d6", "12",
    "Spy vs Spy", "Life without Parole", "Salt and Pepper", "Hit, Run", "Act II: Revenge", "O'Hara", "Say Cheese",
    'Lee "Two Hats" Park', "Secretly Royal", "To Arms", "With Gusto", "🦊", "👩‍🚀 Pilot",
    "Ёжик", "忍者", "سارة", "<b>x</b>",
]  # fmt: skip


@pytest.fixture(params=["{}", "“{}”"], ids=["bare", "quoted"])
def typed(request, name):
    return name if '"' in name else request.param.format(name)


@pytest.mark.parametrize("name", NAMES)
def test_a_character(name, typed):
    game = Game(f"""
        rule damage on
        join {typed}
        join Zed
        give {typed} Rowing 2
        give {typed} 2 XP
        give {typed} -1 Damp
        {typed}: roll Rowing to row
        oppose {typed} with 9 without Damp [2 3]
        wound {typed} with Blister
        take Damp from {typed}
        Zed: roll Do vs {typed} to trip them
        force {typed} [5 1]
    """)
    assert (xp(game, name), statuses(game, name), skills(game, name)) == ([4], {"Blister": -4}, {"Rowing": (2, None)})


@pytest.mark.parametrize("name", NAMES)
def test_a_skill(name, typed):
    game = Game(f"""
        join Zed
        npc Goose
        give Goose {typed} 3
        Zed: roll Do vs 1 [6]
        Zed: learn {typed}
        Zed: roll {typed} vs Goose to show off
        Goose: defend {typed} [6 6 1 1 1]
        Zed: learn Encore from {typed}
    """)
    assert skills(game, "Zed") == {name: (2, "Do Anything"), "Encore": (3, name)}
    assert skills(game.play(f"take {typed} from Zed"), "Zed") == {"Encore": (3, "Do Anything")}


@pytest.mark.parametrize("name", NAMES)
def test_a_status(name, typed):
    game = Game(
        f"join Zed\ngive Zed -5 {typed}\ngive Zed -5 Zonked\nZed: roll Do vs 1 without {typed}, Zonk to hop [2]"
    )
    assert (statuses(game, "Zed"), xp(game, "Zed")) == ({name: -5, "Zonked": -5}, [0])
    assert statuses(game.play(f"take {typed} from Zed"), "Zed") == {"Zonked": -5}


@pytest.mark.parametrize(
    ("line", "name", "levels"),
    [
        ("Dances with Wolves", "Dances with Wolves", {}),
        ("Dances with Wolves with Bite 2", "Dances with Wolves", {"Bite": 2}),
        ("Ogre with Club 3, Dances with Wolves 2, Maths −2", "Ogre", {"Club": 3, "Dances with Wolves": 2, "Maths": -2}),
        ('Ogre with "Dances with Wolves" 2', "Ogre", {"Dances with Wolves": 2}),
        ('Ogre with "Hit, Run" 2', "Ogre", {"Hit, Run": 2}),
        ("Ogre with Hide and Seek 2 and Catch-22 3", "Ogre", {"Hide and Seek": 2, "Catch-22": 3}),
        ("Guard 2 with Area 51 2, and Pike 3", "Guard 2", {"Area 51": 2, "Pike": 3}),
    ],
)
def test_an_npc_and_its_skills(line, name, levels):
    assert {skill: level for skill, (level, _) in skills(Game(f"npc {line}"), name).items()} == levels


@pytest.mark.parametrize("name", ["Hiding from Bears", "Tyre Replacing Wizardry", "Buying a Boat"])
def test_a_keyword_stays_in_a_new_name_when_no_skill_follows(name):
    game = Game("rule slots on\njoin Zed\ngive Zed Running from Bears 2\nZed: roll Running vs 1 [6 6]")
    assert skills(game.play(f"Zed: learn {name}"), "Zed")[name] == (3, "Running from Bears")


@pytest.mark.parametrize(
    ("typed", "skill"),
    [
        ("talk", "Talk"),
        ("talk to a guard", "Talk"),
        ("TALK  to ani", "Talk to Animals"),
        ("animals", "Talk to Animals"),
        ("on g", "On Guard"),
        ("d20 l", "d20 Lore"),
        ("d20 to recall", "d20 Lore"),
    ],
)
def test_shortened_skills(typed, skill):
    game = Game("join Zed\ngive Zed Talk 2\ngive Zed Talk to Animals 3\ngive Zed On Guard 2\ngive Zed d20 Lore 2")
    game.play(f"Zed: roll d20 [17]\nZed: roll on Body Parts [1]\nZed: roll {typed}")
    assert [roll["skill"] for roll in game.view()["rolls"]] == [skill]


def test_numbered_characters_and_xp():
    assert xp(Game("join Imp\njoin Imp 2\ngive Imp 2 XP\ngive Imp 2 5 xp\ngive Imp 2 1XP"), "Imp", "Imp 2") == [2, 6]


def test_quotes_keep_a_number_in_a_name():
    assert skills(Game('join Zed\ngive Zed "-40 Degrees" 2'), "Zed") == {"-40 Degrees": (2, None)}


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("Zed: roll Rowign vs 3", "did you mean “Rowing”"),
        ("Zed: roll Ro vs 3", "could be Rowing or Roaring"),
        ("Zed: roll Rowing vs avrage", "did you mean “average”"),
        ("Zed: roll Rowing vs 2d8", "six-sided"),
        ("Zed: roll Rowing vs 3 without Dmap", "did you mean “Damp”"),
        ("Zed: roll Rowing vs 3 withot Damp", "withot"),
        ("Zed: roll Rowing to flee vs hard", "opposition goes before"),
        ("Zed: roll Rowing vs 3 to flee without Damp", "go before the action"),
        ("Zed: learn Oars replacing Rowingg", "did you mean “Rowing”"),
        ("Zed: learn Oars buying slot", "buying a slot"),
        ("Zed: learn Oars buying a solt", "buying a slot"),
        ("Zed: learn", "name is missing"),
        ("npc Ogre with Club, Bite 2", "“Club” needs a level"),
        ("npc Ogre with Club 3, Bite", "“Bite” needs a level"),
        ("join Ada with Rowing 2", "just a name"),
        ("give Zed Swimming", "needs a level"),
        ("give Zed XP 2", "goes before"),
        ("give Zde 2 XP", "did you mean “Zed”"),
        ("give", "which character"),
        (f"give {'x' * 300} Rowing 2", "no character"),
        ("take Damp", "who from"),
    ],
)
def test_slips_are_refused_with_their_cause(line, saying):
    game = Game("join Zed\ngive Zed Rowing 2\ngive Zed Roaring 2\ngive Zed -1 Damp\nZed: roll Do vs 1 [6]")
    game.refuses(line, saying)


@pytest.mark.parametrize(
    "action", ["lean against Zed", "cross without a rope", "referee cats vs dogs", "read [2nd ed]"]
)
def test_an_action_may_hold_keywords(action):
    assert Game(f"join Zed\nZed: roll Do to {action}").view()["rolls"][0]["action"] == action
