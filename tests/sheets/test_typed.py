import pytest

from sixes.errors import Refused
from sixes.formats.sheets import read_sheets
from sixes.formats.text import decode
from sixes.text.messages import ENGLISH

USUAL = "Mab|2|Do Anything 1, Rowing 2, Rowing Uphill 3"
SAME = [
    "Mab: 2 XP Do Anything 1, Rowing 2, Rowing Uphill 3!",
    "Mab (2XP): Do Anything (1); Rowing (2); Rowing Uphill (3)",
    "Mab - X.P. 2 - Do Anything 1d6 - Rowing 2d6 - Rowing Uphill 3d6",
    "Mab, XP (2), Do Anything 1, Rowing 2, and Rowing Uphill 3.",
    "Mab. Do Anything 1 and Rowing (2) and Rowing Uphill 3d6. XP: 2",
    "Mab: Do Anything 1 > Rowing 2 -> Rowing Uphill 3 (2 XP)",
    "Mab • 2 xp • Do Anything 1 • Rowing 2 • Rowing Uphill 3",
    "Mab\nXP: 2 -- Do Anything 1 -- Rowing 2 -- Rowing Uphill 3",
    "Name: Mab | XP: 2 | Skills: Do Anything 1 / Rowing 2 / Rowing Uphill 3",
    "Name: Mab XP: 2 Skills: Do Anything 1, Rowing 2, Rowing Uphill 3",
    "Name:\nMab\nSkills:\nLevel 1 Do Anything Skill\nLevel 2 Rowing\nLvl.3: Rowing Uphill\nExperience: 2",
    "Mab: 2 XP, Lvl.1: Do Anything, Lvl.2: Rowing, Lvl.3: Rowing Uphill",
    "Mab\n2 XP\nLevel 1 Do Anything and Level 2 Rowing and Level 3 Rowing Uphill",
    "Mab\nLevel 1:\n- Do Anything\nLevel 2:\n- Rowing\nLevel 3:\n- Rowing Uphill\n\nXP 2",
    "## Mab\n\n**XP:** 2\n\n### Skills\n\n* **Do Anything** 1\n* _Rowing 2_\n* `Rowing Uphill` (3)",
    "[quote=Oz][b]Mab[/b] [i]2 XP[/i]\n[list][*]Do Anything 1[*][u]Rowing[/u] 2[*]Rowing Uphill 3[/list][/quote]",
    "> > Mab:\n> > 2 XP\n> >\n> > Do Anything 1\n> > Rowing 2\n> > Rowing Uphill 3",
    'Mab\n"Do Anything 1", “Rowing” 2, ‘Rowing Uphill (3)’\n2 X.P.',
    'Mab\n"Do Anything 1" "Rowing 2" "Rowing Uphill 3"\n2 XP',
    "Mab\n1) Do Anything 1\n2) Rowing 2\n3) Rowing Uphill 3\n4) XP (2)",
    "Mab\nXP: 2\n| Skill | Level |\n|---|---|\n| Do Anything | 1 |\n| Rowing | 2 |\n| Rowing Uphill | 3 |",
    "Mab\nDo Anything\t1\nRowing - 2\nRowing Uphill [3]\nXP = 2",
    "```\nMab\n2XP\nDo Anything 1 Rowing 2 Rowing Uphill 3\n```",
    "Here is my character:\n\nMab\nXP: 2\nDo Anything 1\nRowing 2: since childhood\nRowing Uphill 3 - hard work",
    "Player: Oz\nName: Mab\nAge: 31, Coins:5, Do Anything 1, Rowing 2, Luck: 3, Rowing Uphill 3, XP: 2",
    "Mab\nHP 10\nInventory:\n- Rope 2\n- Oar\nSkills\nDo Anything 1\nRowing 2\nRowing Uphill 3\nXP: 2",
    "Mab\n2 XP\nRowing 2\nRowing Uphill 3",
    "Mab\n2 XP\n\x1b[32mRowing 2\x1b[0m\nRowing Uphill 3",
    "Mab\nMarbles (4)\nSkill “Do Anything (1)”\nSkill “Rowing (2)”\nSkill “Rowing Uphill (3)”\nXP (2)",
]
OTHERS = {
    "Unit 7\nDo Anything 1": "Unit 7|0|Do Anything 1",
    "Dr. Oz, the Unwise: 1 XP, Mr. Fixit 2": "Dr. Oz, the Unwise|1|Do Anything 1, Mr. Fixit 2",
    "Try It (1), Route 66 (2), Hook, Line and Sinker (2)": "|0|Try It 1, Route 66 2, Hook, Line and Sinker 2",
    "Oz\nDo Anything 1, Singing −2, Singing Bass (-3)\n+2 Dry; –1 Cold": "Oz|0|Do Anything 1, Singing -2, "
    "Singing Bass -3, +2 Dry, -1 Cold",
    "Oz\nDo Anything 1\nStatuses: Wet -2, +1 Fed": "Oz|0|Do Anything 1, -2 Wet, +1 Fed",
    "Oz\nDo Anything 1\nI know a guy 2": "Oz|0|Do Anything 1, I know a guy 2",
    "花子\n何でもする 1、料理 2": "花子|0|何でもする 1, 料理 2",
    "• Oz: 1 XP, Rowing 2\n• Mab: Baking 2\n• Kit: 0 XP": "Oz|1|Do Anything 1, Rowing 2 / Mab|0|Do Anything 1, "
    "Baking 2 / Kit|0|Do Anything 1",
    "Oz\nDo Anything 1\nXP: 1\nMab\nDo Anything 1\nXP: 2": "Oz|1|Do Anything 1 / Mab|2|Do Anything 1",
    "Oz\nRowing 2\n---\nMab\nAge: 9\nBaking 2": "Oz|0|Do Anything 1, Rowing 2 / Mab|0|Do Anything 1, Baking 2",
    "Name: Oz\nTry 1\nName: Mab\nTry 1": "Oz|0|Try 1 / Mab|0|Try 1",
    "Oz:\n- Try 1\nMab:\n- Try 1\n- Baking 2": "Oz|0|Try 1 / Mab|0|Try 1, Baking 2",
    "Oz (1 XP)\nRowing 2\nMab (3 XP)\nBaking 2": "Oz|1|Do Anything 1, Rowing 2 / Mab|3|Do Anything 1, Baking 2",
    "Oz: 1 XP, Try 1. Mab: 3 XP, Try 1.": "Oz|1|Try 1 / Mab|3|Try 1",
    "Oz\nTry 1\nGear: rope\n\nLikes owls\n\nXP: 4": "Oz|4|Try 1",
}


def read(text):
    return read_sheets(text.encode(), ENGLISH)


def brief(found):
    sheets = [one.sheet for one in found]
    return " / ".join(f"{s.name}|{s.xp}|{', '.join(map(str, s.skills + s.statuses))}" for s in sheets)


@pytest.mark.parametrize(("text", "expected"), [*((text, USUAL) for text in SAME), *OTHERS.items()])
def test_layouts(text, expected):
    assert brief(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Try 1\n  Rowing 2\n  Baking 2\n    Pies 3",
        "Try 1\n├─ Rowing 2\n└─ Baking 2\n   └─ Pies 3",
        "- Try 1\n-- Rowing 2\n-- Baking 2\n--- Pies 3",
        "> Try 1\n>> Rowing 2\n>> Baking 2\n>>> Pies 3",
        "Try 1\n\tRowing 2\n\tBaking 2 > Pies 3",
        "Try 1 > Rowing 2\nTry 1 > Baking 2 > Pies 3",
        "[list][*]Try 1[list][*]Rowing 2[*]Baking 2[list][*]Pies 3[/list][/list][/list]",
    ],
)
def test_trees_give_parents(text):
    (found,) = read(text)
    parents = {skill.name: skill.parent for skill in found.sheet.skills}
    assert parents == {"Try": None, "Rowing": "Try", "Baking": "Try", "Pies": "Baking"}
    assert not any("guessed" in skill for skill in found.view()["skills"])


def test_guesses_additions_and_notes_are_shown():
    view = read("Rowing 2, Baking 2, Pies 3\nCoins:5\nFlaws:\nGreedy\nGear: oar, tin (flour, salt)")[0].view()
    assert view["name"] is None
    assert view["skills"][3] == {"name": "Pies", "level": 3, "parent": "Baking", "origin": "", "guessed": True}
    assert (view["notes"], view["gear"]) == (["Coins: 5", "Flaws: Greedy"], ["oar", "tin (flour, salt)"])
    assert all(words in " ".join(view["remarks"]) for words in ("1 is added", "guessed", "Line 2: “Coins: 5”"))


def test_a_long_note_is_split():
    story = " ".join(["word"] * 1000)
    notes = read(f"Do Anything 1\nNotes: {story}")[0].sheet.notes
    assert (len(notes), " ".join(notes)) == (3, story)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    text = "Zoé\n“Do Anything” 1\nCrêpes d’or 2\n"
    assert read_sheets(text.replace(" ", "\xa0").replace("\n", "\r\n").encode(encoding), ENGLISH) == read(text)


@pytest.mark.parametrize("text", ["Boots −2", "Try 1\n├─ Rowing 2", "Acme™ 2", "★ 3", "Лазание 2\n登山 3"])
def test_short_utf_8_is_not_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no character sheet"),
        ("Oz rolled 9 using 2d6 with rolls of 4,5. Rowing (2) - Crossing the weir.", "no character sheet"),
        ("We meet at 7. Bring snacks for 4, and I have 2.", "no character sheet"),
        ("Chapter 1\nIt was a dark night, and the lamps were out.", "no character sheet"),
        ("I spent 2 XP on that roll.", "no character sheet"),
        ("PK\x03\x04", "not a plain text file"),
        ("Oz\nXP: 1\nTry 1\nXP: 2", "line 4: XP is given twice"),
        ("Try 1\nRowing 101", "line 2: A level can be at most 100"),
        (f"Try 1\n{'a' * 101} 2", "line 2: A name can have at most 100"),
        pytest.param("".join(f"s{n}x 2\n" for n in range(501)), "line 501: .* 500 skills", id="skills"),
        pytest.param("Name: Oz\nTry 1\n" * 201, "200 characters", id="characters"),
        pytest.param("a" * (2**20 + 1), "1 MiB", id="size"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(Refused, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["\n", " ", "a", "#\n", "\n\n\n"])
def test_a_file_with_next_to_nothing_in_it_is_still_text(text):
    assert decode(text.encode()) == text
