"""`sixes export`, `sixes import`, `sixes repair`, `sixes adventure` and `sixes chronicle`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sixes.cli.commands.flags import Database, Lang
from sixes.cli.language import say, spoken
from sixes.errors import Refused
from sixes.text.messages import _
from sixes.text.names import one_line, tidy

if TYPE_CHECKING:
    from sixes.host.host import Host

TableId = Annotated[str, typer.Argument(help="A table's ID, as `sixes tables` lists it.")]
Target = Annotated[str, typer.Argument(help="The file to write, or - for standard output.")]


def _write(file: str, data: bytes) -> None:
    from sixes.formats.whole_files import write_whole

    if file == "-":
        sys.stdout.buffer.write(data)
        return
    try:
        write_whole(Path(file), data)
    except OSError as error:
        raise Refused(_("{file} cannot be written: {cause}.", file=tidy(file), cause=str(error.strerror))) from error


def export(table: TableId, file: Target = "-", db: Database = None, _lang: Lang = "en") -> None:
    """Save a table and its history as one file, without tokens or players' secrets.

    Example: sixes export k3vq8zt2ma heist.sixes
    """
    from sixes.cli.hosting import with_host
    from sixes.host.export_import import export_table

    async def work(host: "Host") -> bytes:
        return await export_table(host, await host.open(table))

    _write(file, with_host(db, work))


def import_(
    file: Annotated[str, typer.Argument(help="An exported table, or -.")], db: Database = None, _lang: Lang = "en"
) -> None:
    """Add an exported table to this computer's.

    Example: sixes import heist.sixes
    """
    from sixes.cli.hosting import with_host
    from sixes.engine.world import GM
    from sixes.formats.table_file import check_heading
    from sixes.formats.text import reading
    from sixes.host.export_import import import_table

    with reading(file) as source:  # of any size, since a table may have grown before there was a limit
        check_heading(data := source.read(4096))
        data += source.read()
    live, _token = with_host(db, lambda host: import_table(host, data))
    done = _("Imported “{title}” as {id}. Open it by the host link; players need new links.")
    print(say(done.fill(title=one_line(say(live.known(GM).heading())), id=live.id)))


def repair(table: TableId, db: Database = None, _lang: Lang = "en") -> None:
    """Mend a table that cannot be opened, keeping every move that can be kept.

    Example: sixes repair k3vq8zt2ma
    """
    from sixes.cli.hosting import with_host
    from sixes.host import repair

    print(say(with_host(db, lambda host: repair.repair(host, table))))


def adventure(table: TableId, file: Target = "-", db: Database = None, _lang: Lang = "en") -> None:
    """Save a table's preparation as a pack: TOML, or a zip if it has pictures of your own.

    Example: sixes adventure k3vq8zt2ma heist.zip
    """
    from sixes.cli.hosting import with_host
    from sixes.engine.world import GM
    from sixes.formats.packs.saving import Saved, save_pack

    async def work(host: "Host") -> Saved:
        live = await host.open(table)
        return save_pack(live.known(GM), await live.pictures(GM), zipped=file.lower().endswith(".zip"))

    saved = with_host(db, work)
    if saved.extension == "zip" and file.lower().endswith(".toml"):
        raise Refused(_("This adventure's pictures or size call for a zip; give a name that ends in .zip."))
    _write(file, saved.data)


def chronicle(
    table: TableId,
    file: Target = "-",
    html: Annotated[bool, typer.Option("--html", help="Write a web page, as for a file named .html.")] = False,
    seen_by: Annotated[str | None, typer.Option("--as", help="Hold what this character's player knows.")] = None,
    db: Database = None,
    _lang: Lang = "en",
) -> None:
    """Write the story of a table, as Markdown or a web page.

    Example: sixes chronicle k3vq8zt2ma heist.html
    """
    from sixes.cli.hosting import with_host
    from sixes.formats.chronicle import write_chronicle
    from sixes.table.script import known_to

    style = "html" if html or file.lower().endswith((".html", ".htm")) else "markdown"

    async def work(host: "Host") -> str:
        live = await host.open(table)
        known = known_to(seen_by, live.known)
        return write_chronicle(known, style, spoken(), await live.pictures(known.me.id))

    _write(file, with_host(db, work).encode())
