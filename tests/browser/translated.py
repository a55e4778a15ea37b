"""Devices that read the pseudo-language, and finding what English is left on them."""

import re

from tests.browser.devices import Device
from tests.support.pseudo import CODE, disguised

# Dates fall back on the browser's own language, so it is one with no plain letter. So are the players' words.
GREEK = {"locale": "el-GR"}
NEVER_TRANSLATED = (
    r"https?://\S+|game-night\.test\S*|\d+\.\d+\.\d+\S*",
    r"Sixes|Roll for Shoes|minimal d6ringer",
    r"^roll 3d6\+1$",
    r"Abner Pike",  # the first quick NPC
)
_ALLOWED = re.compile("|".join(NEVER_TRANSLATED))
# All that is shown, read aloud or copied, in sight or not. Languages have their own names, and a table its own code.
_WORDS = """() => [document.title, ...[...document.querySelectorAll("body *")]
    .filter((each) => !each.matches("noscript, .language option, .code, .checks .chip *, .reach .chip small"))
    .flatMap((each) => [
        ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
        ...["::before", "::after"].map((part) => getComputedStyle(each, part).content.match(/^"(.*)"$/)?.[1]),
    ])].filter(Boolean)"""
# Controls and stamps whose words are clipped, stick out of the screen, or are broken in the middle.
_CUT_OFF = """() => [...document.querySelectorAll("button, a.button, .chip, .stamp, .crate, .duel-steps li, .ruling")]
    .filter((part) => part.checkVisibility() && !part.closest(".where, .waiting, .actors, .wings .story"))
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const texts = [part, ...part.querySelectorAll("*")]
            .filter((each) => each.checkVisibility() && each.offsetWidth > 1 && !each.closest(".unseen"));
        const broken = (node) => [...node.data.matchAll(/\\p{L}+/gu)].some(({ index, 0: word }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8))).size > 1;
        });
        return box.left < -1 || box.right > innerWidth + 1 || texts.some((each) =>
            each.scrollWidth > each.clientWidth + 2 || (each === part && part.scrollHeight > part.clientHeight + 3)
            || [...each.childNodes].filter((node) => node instanceof Text).some(broken));
    }).map((part) => `${part.className}: ${part.textContent}`)"""


def say(english, **slots):
    return disguised(english).format(**slots)


def in_pseudo(link):
    path, mark, secret = link.partition("#")
    return f"{path}?lang={CODE}{mark}{secret}"


def faults(device: Device):
    left = [text for text in device.page.evaluate(_WORDS) if re.search("[A-Za-z]{2}", _ALLOWED.sub("", text))]
    return [
        *(f"English: {text}" for text in left),
        *(f"spills: {part}" for part in device.spills()),
        *(f"cut off: {part}" for part in device.page.evaluate(_CUT_OFF)),
    ]
