from gettext import NullTranslations

from msgspec.structs import replace

from sixes.formats.packs.built_in import built_in_pack
from sixes.formats.sheets import read_sheets
from sixes.games.minimald6.setting import Calling
from sixes.games.registry import GAMES
from sixes.games.shoes.sheet import Advance, Sheet, Skill, Status
from sixes.text.messages import ENGLISH, Language

SHOES, D6 = GAMES["shoes"], GAMES["minimald6"]
SKILLS = [("Any", 1), ("Kick", 2, "Any"), ("Doors", 3, "Kick"), ("Run", -2, "Any"), ("Loop", 2, "Loop")]
HERO = Sheet(
    id="",
    name="",
    seat="",
    xp=2,
    skills=tuple(Skill(*skill) for skill in SKILLS),
    statuses=(Status("On\x1b Fire", -3),),
    earned=(Advance("a", -2, "Kick"), *(Advance("b", level, "Any") for level in (2, 3, 4))),
    notes=("{odd}", "even"),
)


def lines(game, world, hero):
    return ENGLISH.say(game.sheets.draw(world, hero)).split("\n  ")


def test_shoes_has_a_tree_that_shows_even_a_loop():
    assert lines(SHOES, None, HERO) == [
        *("Unnamed · 2 XP", "Any 1", "├─ Kick 2", "│  └─ Doors 3", "└─ Run -2", "Loop 2"),
        "Statuses: -3 On Fire",
        "To name: a weakness of level -2, a skill of level 2, a skill of level 3",
        *("Note: {odd}", "Note: even"),
    ]


def test_slots_follow_the_tables_rule_or_else_the_sheet():
    hero, off = replace(HERO, bought_slots=(2,)), SHOES.start(built_in_pack("shoes"))
    on = replace(off, options=off.options | {"slots": "on"})
    slots = "Slots: 2 of 5 at level 2, 1 of 3 at level 3, 0 of 2 at level 4"
    assert [slots in lines(SHOES, world, hero) for world in (on, off, None)] == [True, False, True]


def test_minimald6_has_the_equipment_of_the_setting_and_class_unless_it_is_an_npc():
    [doc] = read_sheets(
        b"Name: Doc\nNPC: yes\nClass: Gambler\nstrong 2, nimble 5\nPicks: 2\nTribe: Elk\nGear: cards", ENGLISH
    )
    gambler = Calling("Gambler", (), equipment=("dice",))
    world = D6.start(replace(built_in_pack("d6ringer"), equipment=("a hat",), classes=(gambler,)))
    assert lines(D6, world, doc.sheet) == [
        "Doc · NPC · Gambler · level 2 · health 3 of 3",
        *("Stats: strong 2, nimble 5", "To pick: 2 specials", "Tribe: Elk", "Gear: cards"),
    ]
    assert lines(D6, world, replace(doc.sheet, npc=False))[-1] == "Gear: a hat, dice, cards"


def test_a_language_changes_our_words_and_not_the_users():
    ours = {"Gear": "Sac", "{xp} XP": "{xp} PX", "There was no skill of level 1, so {skill} 1 is added.": "+ {skill}"}
    catalogue = NullTranslations()
    catalogue.gettext = lambda english: ours.get(english, english)
    french = Language(catalogue)
    [oz] = read_sheets(b'Oz: 1 XP\nGear: "Gear"', french)
    assert oz.remarks == ("+ Do Anything",)
    assert french.say(oz.format.draw(None, oz.sheet)) == "Oz · 1 PX\n  Do Anything 1\n  Sac: Gear"
