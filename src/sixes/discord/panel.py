"""“My move”: what one seat knows, and all that it can do."""

from collections.abc import Sequence

from sixes.discord.controls import ROW, Control, Screen, Tag, button, menu, paragraphs, short
from sixes.discord.interaction import TableInteraction
from sixes.discord.text import awaited, brief, excerpt, private_words, retold, size
from sixes.engine.offers import Choice, Field, Offer
from sixes.table.log import Log
from sixes.text.messages import NOTHING, Message, _, verbatim

_ON_BUTTONS = ("now", "chance", "play")
_BUTTON_ROWS = 3
_PROMPTS = 700  # characters


def titled(interaction: TableInteraction, offer: Offer) -> str:
    name, label = interaction.say(interaction.known.name_of(offer.about)), interaction.say(offer.label)
    return label if name in label else f"{label} · {name}"


def as_choices(interaction: TableInteraction, offers: Sequence[Offer]) -> tuple[Choice, ...]:
    prompts = {offer.id: offer.prompt for offer in offers}
    ordered = sorted(offers, key=lambda offer: (*_ON_BUTTONS, offer.group).index(offer.group))
    return tuple(
        Choice(
            offer.id, verbatim(titled(interaction, offer)), offer.prompt or prompts.get(offer.under or "", offer.prompt)
        )
        for offer in ordered
    )


def _said(interaction: TableInteraction, offer: Offer) -> str:
    form = offer.form_for(interaction.known.world, {})
    summary = interaction.say(form.summary)
    if offer.prompt:
        return f"{brief(interaction.say(offer.prompt))} {brief(summary)}".strip()
    # Translators: a button's label, and what pressing it would do.
    said = _("{move}: {summary}", move=titled(interaction, offer), summary=summary)
    # One with fields shows its summary when it is opened.
    return brief(interaction.say(said)) if summary and not form.fields else ""


def _buttons(interaction: TableInteraction, offers: list[Offer]) -> tuple[list[str], list[list[Control]]]:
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
                number + (titled(interaction, offer) if several and not lead.prompt else interaction.say(offer.label)),
                interaction.tag("press", offer=short(offer.id)),
                main=offer is lead and lead.group != "chance",
            )
            for offer in family
        ]
        said = number + _said(interaction, lead)
        if not lead.prompt and rows and len(rows[-1]) + len(controls) <= ROW:
            grown = [*rows[:-1], rows[-1] + controls]
        else:
            grown = rows + [controls[at : at + ROW] for at in range(0, len(controls), ROW)]
        if len(grown) > _BUTTON_ROWS or size("".join([*prompts, said])) > _PROMPTS:
            break
        rows = grown
        prompts += [said] if said else []
    return prompts, rows


def panel(interaction: TableInteraction, note: Message = NOTHING, page: int = 0) -> Screen:
    """`note` is Markdown."""
    known, offers, language = interaction.known, interaction.offers(), interaction.language
    prompts, rows = _buttons(interaction, offers)
    scene = language.say(known.draw_stage())
    if offers:
        everything = Field("offer", _("Everything you can do…"), "one", as_choices(interaction, offers))
        rows.append([menu(everything, interaction.tag("choose"), language, page)])
    always = {"move": _("Refresh"), "sheet": _("Sheets"), "log": _("Log")}
    if known.world.handouts or known.world.prepared.handouts:
        always["handout"] = _("Handouts")
    rows.append([interaction.button(text, action) for action, text in always.items()])
    waiting = "" if any(offer.group == "now" for offer in offers) else awaited(known, language, 150)
    # After a move there are none, so these and a long note never share the message.
    words = [row for line in private_words(known, language) for row in retold(line, language)]
    heard = excerpt(words, 550, language.say(_("… The rest is in the Log.")))
    text = paragraphs(language.say(note), heard, brief(scene, 350), "\n".join(prompts), waiting)
    return Screen(text or language.say(_("What do you do?")), rows)


def after_move(interaction: TableInteraction, caused: Log) -> Screen:
    rows = [row for line in caused.lines(interaction.language) for row in retold(line, interaction.language)]
    story = excerpt(rows, 550, interaction.say(_("… The rest is in the Log.")))
    return panel(interaction, verbatim(story) or _("Done."))


async def play_line(interaction: TableInteraction, text: str) -> Screen:
    key = Tag("line", stamp=interaction.stamp, seat=interaction.seat).key
    return after_move(interaction, await interaction.live.send_line(interaction.account, key, text))
