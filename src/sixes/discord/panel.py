"""“My move”: what one seat knows, and all that it can do."""

from collections.abc import Sequence

from sixes.discord.controls import ROW, Control, Screen, Tag, button, menu, paragraphs, short
from sixes.discord.interaction import Visit
from sixes.discord.text import awaited, brief, excerpt, retold, size
from sixes.engine.game import Json
from sixes.engine.offers import Choice, Field, Offer
from sixes.formats.scene_drawing import draw_scene
from sixes.table.table import Table

_ON_BUTTONS = ("now", "chance", "play")
_BUTTON_ROWS = 3
_PROMPTS = 700  # characters


def titled(table: Table, offer: Offer) -> str:
    hero = table.world.characters.get(offer.about or "")
    return f"{offer.label} · {hero.name}" if hero and hero.name not in offer.label else offer.label


def as_choices(table: Table, offers: Sequence[Offer]) -> tuple[Choice, ...]:
    prompts = {offer.id: offer.prompt for offer in offers}
    ordered = sorted(offers, key=lambda offer: (*_ON_BUTTONS, offer.group).index(offer.group))
    return tuple(
        Choice(offer.id, titled(table, offer), offer.prompt or prompts.get(offer.under or "", "")) for offer in ordered
    )


def _said(table: Table, offer: Offer) -> str:
    form = offer.form_for({})
    if offer.prompt:
        return f"{brief(offer.prompt)} {brief(form.summary)}".strip()
    # One with fields shows its summary when it is opened.
    return brief(f"{titled(table, offer)}: {form.summary}") if form.summary and not form.fields else ""


def _buttons(visit: Visit, offers: list[Offer]) -> tuple[list[str], list[list[Control]]]:
    """The most pressing offers, each beside its alternatives, for as long as there is room to say what they are."""
    leads = [offer for group in _ON_BUTTONS for offer in offers if offer.group == group and not offer.under]
    numbered = sum(bool(lead.prompt) for lead in leads) > 1
    several = len({lead.about for lead in leads}) > 1
    prompts: list[str] = []
    rows: list[list[Control]] = []
    for count, lead in enumerate(leads, 1):
        number = f"({count}) " if numbered and lead.prompt else ""
        family = [lead, *(offer for offer in offers if offer.under == lead.id)]
        controls = [
            button(
                number + (titled(visit.table, offer) if several and not lead.prompt else offer.label),
                visit.tag("press", offer=short(offer.id)),
                main=offer is lead and lead.group != "chance",
            )
            for offer in family
        ]
        said = number + _said(visit.table, lead)
        if not lead.prompt and rows and len(rows[-1]) + len(controls) <= ROW:
            grown = [*rows[:-1], rows[-1] + controls]
        else:
            grown = rows + [controls[at : at + ROW] for at in range(0, len(controls), ROW)]
        if len(grown) > _BUTTON_ROWS or size("".join([*prompts, said])) > _PROMPTS:
            break
        rows = grown
        prompts += [said] if said else []
    return prompts, rows


def panel(visit: Visit, note: str = "", page: int = 0) -> Screen:
    table, offers = visit.table, visit.offers()
    prompts, rows = _buttons(visit, offers)
    scene = draw_scene(table.game.view(table.world, visit.seat))
    if offers:
        everything = Field("offer", "Everything you can do…", "one", as_choices(table, offers))
        rows.append([menu(everything, visit.tag("choose"), page)])
    rows.append(
        [button(text, visit.tag(to)) for text, to in (("Refresh", "move"), ("Sheets", "sheet"), ("Log", "log"))]
    )
    waiting = "" if any(offer.group == "now" for offer in offers) else awaited(table, 150)
    text = paragraphs(note, brief(scene, 350), "\n".join(prompts), waiting)
    return Screen(text or "What do you do?", rows)


def after_move(visit: Visit, answer: Json) -> Screen:
    entries = visit.table.log.of(visit.seat)
    rows = [row for line in answer["log"] for row in retold(entries[line["id"] - 1])]
    return panel(visit, excerpt(rows, 550, "… The rest is in the Log.") or "Done.")


async def play_line(visit: Visit, text: str) -> Screen:
    key = Tag("line", stamp=visit.stamp, seat=visit.seat).key
    return after_move(visit, await visit.live.send_line(visit.account, key, text))
