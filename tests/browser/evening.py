"""A table some way into an evening, on the smallest phone."""

SMALL = {"width": 360, "height": 640}
KEYBOARD_UP = {"width": 360, "height": 330}
SKILLS = (
    "Climbing",
    "Intimidating Small Dogs",
    "Picking Complicated Locks",
    "Running Away",
    "Unconvincing Impersonations",
    "Juggling",
    "Sweet-Talking the Guards",
    "Éclair Baking",
)
NAMES = ("Bartholomew Quill", "Wilhelmina Stout", "Krey", "Ignatius the Damp", "Philippa Longshanks", "Oz")


def small_phone(room, name):
    phone = room.player(name)
    phone.page.set_viewport_size(SMALL)
    return phone


def veteran(room, gm, name="Krey"):
    """Nine skills and two statuses."""
    phone = small_phone(room, name)
    gm.command(*(f"give {name} {skill} 2" for skill in SKILLS), f"give {name} -3 On Fire", f"give {name} -1 Sleepy")
    phone.sheet(name).get_by_text("Sleepy").wait_for(state="attached")
    return phone


def covered(part):
    """Its controls that are in sight, but that a tap would miss."""
    return part.evaluate(
        """(part) => [...part.querySelectorAll("input, button")].filter((control) => {
            const { left, top, width, height } = control.getBoundingClientRect();
            const hit = document.elementFromPoint(left + width / 2, top + height / 2);
            return control.checkVisibility() && part.contains(hit) && !control.contains(hit);
        }).map((control) => control.outerHTML)"""
    )
