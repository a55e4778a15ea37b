"""Where commits are kept."""

from pathlib import Path

from sixes.errors import Refused
from sixes.store.protocol import Store
from sixes.text.messages import _


def database_file(named: str | None) -> Path:
    """With no name, the one in the user's data folder."""
    if named:
        return Path(named).expanduser()
    from platformdirs import user_data_path

    return user_data_path("sixes", appauthor=False) / "sixes.db"


def is_postgres(where: str | None) -> bool:
    return (where or "").startswith(("postgresql://", "postgres://"))


async def open_store(where: str | None) -> Store:
    if where and is_postgres(where):
        try:
            from sixes.store.postgres import PostgresStore
        except ImportError as error:
            raise Refused(
                _("PostgreSQL needs the “postgres” extra; install Sixes again as “sixes[postgres]”.")
            ) from error
        return await PostgresStore.open(where)
    if where and "://" in where:  # as a path, it would make folders named for a password
        raise Refused(_("The database must be a file, or an address that starts with postgresql://."))

    from sixes.store.sqlite import SqliteStore

    return await SqliteStore.open(database_file(where))
