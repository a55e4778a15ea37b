"""A sheet in any language is the same character as in English."""

import pytest
from babel.messages.catalog import Catalog

from scripts.catalogues import faults
from sixes.engine.files.sheets.spellings import unaccented
from sixes.formats.packs.reading import read_pack
from sixes.formats.packs.shelf import shelf
from sixes.formats.sheets import STYLES, read_sheets, write_sheet
from sixes.text.languages import language_named
from sixes.text.messages import ENGLISH
from tests.languages.reading import english_in
from tests.support.games import Game
from tests.support.pseudo import disguised

SHOES = (
    "Name: Ana\nXP: 3\nSkills:\n- Do Anything 1\n  - Trepar 2\nStatuses:\n- -1 Mojada\nGear:\n- mapa de nivel 2\n- 3 PX"
    "\nNotes:\n- Salud, dinero y nivel 3"
)
WESTERN = "Name: Doc\nClass: Gambler\nLevel: 3\nstrong 2, nimble 5, lucky 6, intense 3\nHealth: 2 of 3"
COPIED = "Ana\n1 XP\n1\nDo Anything\n2\nTrepar\nfrom trying to huir"
ALIKE = [
    (
        SHOES,
        "Nombre: Ana\nPX: 3\nHabilidades:\n- Hacer cualquier cosa 1\n  - Trepar 2\nEstados:\n- -1 Mojada\nEquipo:\n"
        "- mapa de nivel 2\n- 3 PX\nNotas:\n- Salud, dinero y nivel 3",
    ),
    (
        "Name: Zoé\nXP: 2\nSkills: Do Anything 1, Grimper 2\nGear: corde, épée\nNotes: Santé fragile, niveau 2",
        "Nom\u00a0: Zoé\nPX\u202f: 2\nCompétences : Faire n\u2019importe quoi 1, Grimper 2\n"
        "Équipement\u00a0: corde, épée\nNotes : Santé fragile, niveau 2",
    ),
    ("Ana (3 XP)\nDo Anything 1 > Trepar 2", "Ana (3 PX)\nhacer lo que sea 1 > Trepar 2"),
    ("Ana: Do Anything (1), Trepar (2), 4 XP", "Ana: Hacer cualquier cosa (1), Trepar (2), 4 PX"),
    ("Ana\nLevel 1: Do Anything\nLevel 2: Trepar", "Ana\nNivel 1: Hacer cualquier cosa\nNivel 2: Trepar"),
    ("Ana\nDo Anything level 1\nTrepar level 2", "Ana\nHacer cualquier cosa nivel 1\nTrepar nivel 2"),
    ("# Luc\n## Skills\n1 Do Anything\n## Gear\n- pain", "# Luc\n## COMPÉTENCES\n1 Tout faire\n## Équipement\n- pain"),
    ("Ana\nDo Anything 1\nFuerte 2\nÁgil 2\nGear: none", "Ana\nHacer cualquier cosa 1\nFuerte 2\nÁgil 2\nEquipo: nada"),
    (COPIED, "Ana\n1 PX\n1\nHacer cualquier cosa\n2\nTrepar\nal intentar huir"),
    (COPIED, "Ana\n1 XP\n1\nFaire n’importe quoi\n2\nTrepar\naprès un jet pour huir"),
    (WESTERN, "Nombre: Doc\nClase: Tahúr\nNivel: 3\nfuerte 2, ágil 5, suerte 6, intenso 3\nSalud: 2 de 3"),
    (WESTERN, "Nom : Doc\nClasse : Joueuse\nNiveau : 3\nForce : 2\nAgilité 5, Chance 6, Intense 3\nSanté : 2 sur 3"),
    (WESTERN, "Doc · Tahúr · nivel 3 · salud 2 de 3\n  Atributos: fuerte 2, ágil 5, suerte 6, intenso 3"),
]  # fmt: skip


def read(text, world=None):
    return [found.sheet for found in read_sheets(text.encode(), ENGLISH, world)]


@pytest.mark.parametrize(("english", "foreign"), ALIKE)
def test_labels_are_read_with_or_without_accents(english, foreign):
    assert read(foreign) == read(english)
    assert read(unaccented(foreign)) == read(unaccented(english))


def test_own_words_in_it_stay():
    [ana] = read("Nombre: Nada\nEdad: 9\nHacer cualquier cosa: 1\nNo hacer cualquier cosa: 2\nSubió a nivel 3 ayer.")
    assert (ana.name, [skill.name for skill in ana.skills]) == ("Nada", ["Do Anything", "No hacer cualquier cosa"])
    assert ana.notes == ("Edad: 9", "Subió a nivel 3 ayer.")
    assert read("Ana\nHacer cualquier cosa 1\nal intentar huir, cayó.")[0].notes == ("al intentar huir, cayó.",)


def test_a_packs_own_first_skill_is_not_taken_for_a_translation():
    world = Game("", read_pack(b'name = "Mine"\nfirst_skill = "Tout faire"').pack).known().world
    assert read("Luc\nTout faire 1", world)[0].skills[0].name == "Tout faire"


PLAYED = {
    "shoes": "rule slots on\njoin Salud\nSalud: roll Do vs 1 to trepar [6]\nSalud: learn Equipo\n"
    "Salud: roll Do vs 1 [6]\ngive Salud Hacer cualquier cosa 1\ngive Salud Nivel 3\ngive Salud -2 Estados\n"
    "Salud: carry nada\nSalud: note PX 3\nnpc Orc\ntake Do Anything from Orc\ngive Orc Do Anything 2",
    "d6ringer": "join Tahúr as Gold-digger with the map to an old mine, pickaxe/shovel\nlevel Tahúr\nhurt Tahúr\n"
    "give Tahúr Jugador\nnpc Bart as Bounty Hunter with a rolled-up\narrive Kid\nKid: surprise",
    "night-ferry": "join Ann as Stowaway with sea legs, a borrowed name, a promise made to Mum",
    "tuesday-jones": "choose Gravel",
    "one-cheese-large": "choose Dennis",
}


@pytest.mark.parametrize("code", ["en", "es", "fr", "qps"])
@pytest.mark.parametrize("id", PLAYED)
def test_a_copy_reads_back_the_same(id, code, pseudo):
    known = Game(PLAYED[id], shelf()[id].pack, adventure=shelf()[id].adventure).known()
    for hero in known.cast().values():
        as_json = write_sheet(hero, "json", language_named(code))
        assert as_json == write_sheet(hero, "json")
        for style in STYLES:
            copy = write_sheet(hero, style, language_named(code))
            assert read(copy, known.world) == read(copy) == read(as_json), copy


def test_a_copy_is_in_its_readers_language(pseudo):
    doc = Game("join Ёж as Gold-digger with the map to a ж mine, a fast horse", "d6ringer").known().cast()
    assert english_in(write_sheet(*doc.values(), "text", pseudo).splitlines(), ["minimald"]) == set()


def test_a_preview_has_labels(pseudo):
    [found] = read_sheets(WESTERN.encode(), pseudo)
    assert (found.view()["class"], found.view()["labels"]["class"]) == ("Gambler", {"Gambler": disguised("Gambler")})


@pytest.mark.parametrize(
    ("english", "said", "fault"),
    [
        (["[animal] is my totem"], ["mi tótem"], "its blank differs"),
        (["a scalp"], ["una [cabellera]"], "its blank differs"),
        (["Lost:\n\n- a\n- b"], ["Perdido: a, b"], "lists differ"),
        (["a knife", "a dagger"], ["un puñal", "Un punal"], "translated alike"),
    ],
)
def test_a_fault_in_a_packs_catalogue_is_noticed(english, said, fault):
    template, translated = Catalog(), Catalog("es")
    for id, string in zip(english, said, strict=True):
        template.add(id, context="special")
        translated.add(id, string, context="special")
    assert fault in str(list(faults(translated, template)))
