"""What can go wrong between the bot and Discord, in words that say what to do."""

import aiohttp
import discord

from sixes.discord.certificates import why_distrusted
from sixes.errors import Refused
from sixes.text.messages import Message, _

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
PORTAL = "https://discord.com/developers/applications"
# Translators: the bot speaks. Name the permissions as Discord does in your language.
MAY_NOT_POST = _("I may not post in this channel: give me View Channel, Send Messages and Send Messages in Threads.")
# Translators: the bot speaks. Name the permission as Discord does in your language.
CANNOT_SEE = _("I cannot see this channel: give me View Channel, and in a private thread, mention me.")
_UNKNOWN_CHANNEL, _MISSING_ACCESS = 10003, 50001


def why_unreachable(error: BaseException | None) -> Message:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return why_distrusted(error.certificate_error)
    if isinstance(error, aiohttp.ClientResponseError):
        return _("Discord turned the connection away (error {code}).", code=error.status)
    if isinstance(error, UNREACHABLE):
        return _("Discord cannot be reached: check this computer's internet connection.")
    return _("The connection to Discord was closed.")


def why_not_posted(error: Exception) -> Message:
    if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL:
        return _("The channel has been deleted; the GM can carry on in another with /tie.")
    if isinstance(error, discord.Forbidden):
        return CANNOT_SEE if error.code == _MISSING_ACCESS else MAY_NOT_POST
    if isinstance(error, discord.HTTPException):
        return _("Discord would not take a message (error {code}).", code=error.code or error.status)
    return error.message if isinstance(error, Refused) else why_unreachable(error)
