"""Tables as people write them, and what is said of each."""

import json

import pytest

from sixes.engine.verbs.random_tables.reading import read_tables
from sixes.errors import Refused


def read(text, **how):
    (found,) = read_tables(text, "T", **how)
    return found


def drawn(table):
    return f"{table.rolled_on}: " + " / ".join(f"{rolls} {result}" for rolls, result in table.rows())


@pytest.mark.parametrize(
    "text", ["a, b, c", "a; b; c", "- a\n\n• b\r\n* c", "1) a, 2) b, 3) c", "1\ta\n3\tc\n2\tb", "1. a\n1. b\n1. c"]
)
def test_lists_as_people_paste_them(text):
    assert read(text).table.results == ("a", "b", "c")


@pytest.mark.parametrize(
    "items",
    [
        ("3 moths", "2 owls", "A fox"),
        ("2 owls", "3 moths", "4 voles"),
        ("1 fox", "2 owls", "3 moths", "6 voles", "12 gnats"),
        ("1-4 moths", "2-12 gnats", "1 fox"),
        ("A fox", "1-3 moths", "An owl", "4-6 voles", "A stoat"),
        ("1,000 gnats", "2,000 ants"),
        ("2d6 gnats", "1d4 owls", "A fox"),
        ("Dawn", "10:30 at night", "1.5 hours on"),
        ("A fox", "A bird: 1-2 owl, 3-4 rook, 5-6 wren", "A vole"),
        ('A "tame" fox', "Owls, two of them", "This | that"),
        ("Rovers", "1. FC Marsh", "United"),
        ("1984", "42", "7"),
    ],
)
def test_a_plain_list_keeps_its_numbers(items):
    assert read("\n".join(items)).table.results == items


@pytest.mark.parametrize(
    "text", ["Roads\n\nResult,d6\nMud,1-4\nIce,5-6", '"Roads"\n\n"d6","Result"\n"1-4","Mud"\n"5-6","Ice"']
)
def test_a_title_above_a_spreadsheet(text):
    (found,) = read_tables(text)
    assert (found.table.name, drawn(found.table)) == ("Roads", "d6: 1–4 Mud / 5–6 Ice")


def test_quantities_on_one_line_stay():
    assert read("1 rat, 2 bats (big, red), 1,000 ants").table.results == ("1 rat", "2 bats (big, red)", "1,000 ants")


@pytest.mark.parametrize(
    ("text", "table", "notes"),
    [
        ("2-3 Mud\n4-6 Ice\n7-8 Dust", "2d4: 2–3 Mud / 4–6 Ice / 7–8 Dust", ["dice"]),
        ("3–8 Mud\n9—12 Ice\n13 to 18 Dust", "3d6: 3–8 Mud / 9–12 Ice / 13–18 Dust", []),
        ("6- Mud\n7-9 Ice\n10+ Dust", "2d6: 2–6 Mud / 7–9 Ice / 10–12 Dust", ["dice"]),
        ("d8\n2 or less: Mud\n3+: Ice", "d8: 1–2 Mud / 3–8 Ice", []),
        ("1- Mud\n2- Ice", "d2: 1 Mud / 2 Ice", []),
        ("1 - 3 owls\n2 - Ice", "d2: 1 3 owls / 2 Ice", []),
        ("1, 2 Mud\n3 or 4 Ice\n5, 6 Dust", "d6: 1–2 Mud / 3–4 Ice / 5–6 Dust", []),
        ("1,3: Mud\n2,4: Ice", "d4: 1 Mud / 2 Ice / 3 Mud / 4 Ice", []),
        ("01-60 Mud\n61-99 Ice\n00 Dust", "d100: 1–60 Mud / 61–99 Ice / 100 Dust", []),
        ("00-49 Mud\n50-99 Ice", "d100: 1–49 Mud / 50–99 Ice / 100 Mud", ["zero"]),
        ("111-366 Mud\n411-666 Ice", "d666: 111–366 Mud / 411–666 Ice", []),
        ("2d6\tRoad\n11-36\tMud\n41-66\tIce", "d66: 11–36 Mud / 41–66 Ice", []),
        ("Road,Roll\nMud,1-3\nIce,4-6", "d6: 1–3 Mud / 4–6 Ice", []),
        ("From,To,Road\n1,3,Mud\n4,6,Ice", "d6: 1–3 Mud / 4–6 Ice", []),
        ('1,Mud, deep\n2,"Ice,\nthin"', "d2: 1 Mud, deep / 2 Ice, thin", []),
        ("1. Lose 3 days\n2. Lose 4 days", "d2: 1 Lose 3 days / 2 Lose 4 days", []),
        ("1\tMud\t1 day\n2\tIce\t2 days", "d2: 1 Mud, 1 day / 2 Ice, 2 days", ["columns"]),
        ("1,Mud\tand sleet\n2,Ice\n3,Dust", "d3: 1 Mud and sleet / 2 Ice / 3 Dust", []),
        ('Mine:\n```json\n{"results": [{"text": "Mud"}]}\n```', "d1: 1 Mud", ["left-out"]),
        ("d66\n1-18. Mud\n19-36. Ice", "d66: 11–36 Mud / 41–66 Ice", []),
        ("1|10\n2|20\n3|30", "d3: 1 10 / 2 20 / 3 30", []),
        (
            "|d2|Road|Days|\n|-|-|-|\n|**1**|*Mud*|4|\n|2|[Ice](x)|1|",
            "d2: 1 Mud; Days: 4 / 2 Ice; Days: 1",
            ["columns"],
        ),
        ("1\nMud\n2\nIce\n3\nDust", "d3: 1 Mud / 2 Ice / 3 Dust", []),
        ("Road: 1-3 mud, deep, 4-6 ice", "d6: 1–3 mud, deep / 4–6 ice", ["title"]),
        ("50 Roads\n1. Mud\n2. Ice\n\nAfter Tam.", "d2: 1 Mud / 2 Ice", ["left-out", "title"]),
        ("1. Mud, and\n3 owls\n2. Ice", "d2: 1 Mud, and 3 owls / 2 Ice", ["wrapped"]),
        ("Roads (d4 days)\n1. Mud\n2. Ice", "d2: 1 Mud / 2 Ice", ["title", "other-dice"]),
        ("Roads\n\nMud\nIce", "d2: 1 Mud / 2 Ice", ["title"]),
        ("1 owl\n2 moths", "d2: 1 owl / 2 moths", ["numbering"]),
        ("2 owls\n5 moths", "d2: 1 2 owls / 2 5 moths", ["quantities"]),
    ],
)
def test_what_is_understood_and_what_is_marked(text, table, notes):
    found = read(text)
    assert (drawn(found.table), [note.kind for note in found.notes]) == (table, notes)


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("1. Mud\n3. Ice", "skip 2, after the row “1 Mud”"),
        ("1 Mud\n2 Ice\n4 Dust\n5 Snow", "skip 3, after the row “2 Ice”"),
        ("1-3 Mud\n3-6 Ice", "“1-3 Mud” and “3-6 Ice” overlap: both have 3"),
        ("1-2 mud, 4-6 ice", "skip 3"),
        ("d6\tRoad\n2-3\tMud\n4-6\tIce", "skip 1, before the row “2-3 Mud”"),
        ("d6\tRoad\n1-3\tMud\n4-5\tIce", "skip 6"),
        ("2d6\tRoad\n2-12\tMud\n13+\tIce", r"“13\+ Ice” does not fit 2d6"),
        ("d8+d12\tRoad\n2-9\tMud\n10-20\tIce", "different sizes"),
        ("1\t2\t3\t4\nMud\tIce", "“Mud Ice” has 2 cells, under 4 numbers"),
        ('1,Mud\n2,"Ice\n3,Dust', "line 2 is never closed"),
        ("# A\n1. Mud\n2. Ice\n# B\n1. Owl\n3. Fox", "In “B”: The numbers skip 2"),
        ("1. Mud, Ice, 2. Dust, 4. Snow", "skip 3, after the row “2 Dust”"),
        ("1-500 Mud\n501-2000 Ice", "at most 1,000"),
        ('{"name": "Roads", "results": [', "cut short"),
        ('{"name": "Pip"}', "not a table from Foundry"),
        ("# Roads\n\n# Inns", "no results"),
    ],
)
def test_a_refusal_names_its_cause(text, saying):
    with pytest.raises(Refused, match=saying):
        read(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Roads\n1. a\n2. b\nInns (d2)\n1. c\n2. d", ["Roads", "Inns"]),
        ("1. a\n2. b\n\n1. c\n2. d", ["T 1", "T 2"]),
        ("# Roads\na\nb\n# Inns\nc\nd", ["Roads", "Inns"]),
        ("# Roads\n1. a\n2. b\n# Inns\n- c\n- d", ["Roads", "Inns"]),
        ("d2\tRoads\td2\tInns\n1\ta\t1\tc\n2\tb\t2\td", ["Roads", "Inns"]),
        ("Roads: 1. a 2. b\nInns: 1. c 2. d", ["Roads", "Inns"]),
    ],
)
def test_several_tables_become_several(text, names):
    found = [(each.table.name, each.table.results) for each in read_tables(text, "T")]
    assert found == list(zip(names, [("a", "b"), ("c", "d")], strict=True))


def test_columns_can_be_taken_apart():
    found = read_tables("d2,Roads,Inns\n1,a,c\n2,b,d", apart=True)
    assert [(each.table.name, each.table.results) for each in found] == [("Roads", ("a", "b")), ("Inns", ("c", "d"))]


@pytest.mark.parametrize(
    ("results", "formula", "table"),
    [
        ([{"text": "Mud", "weight": 2}, {"text": "Ice"}], "", "d3: 1–2 Mud / 3 Ice"),
        ([{"text": "Mud", "weight": 3, "range": [1, 1]}, {"text": "Ice", "range": [1, 1]}], "", "d4: 1–3 Mud / 4 Ice"),
        (
            [
                {
                    "name": "",
                    "description": "<p>Mud &amp; @UUID[Actor.x]{Owls}</p><p>[[/r 1d4]] days</p>",
                    "range": [2, 7],
                },
                {"name": "Ice", "description": "<b>thin</b>", "range": [8, 12]},
                {"name": "Wind", "range": [8, 12]},
            ],
            "2d6",
            "2d6: 2–7 Mud & Owls 1d4 days / 8–12 Ice: thin; Wind",
        ),
    ],
)
def test_foundry_old_and_new(results, formula, table):
    assert drawn(read(json.dumps({"name": "Roads", "formula": formula, "results": results})).table) == table


def test_a_forums_tags_go_and_other_brackets_stay():
    (found,) = read_tables("[b]Rumours (d4)[/b]\n1. [color=red]Eels[/color]\n2. [I]Bells[/I]\n3. Fog [sic]\n4. Mud", "")
    assert (found.table.name, found.table.results) == ("Rumours", ("Eels", "Bells", "Fog [sic]", "Mud"))
