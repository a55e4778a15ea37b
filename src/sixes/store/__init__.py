"""Where commits are kept."""

from pathlib import Path

from sixes.store.protocol import Store


def default_database() -> Path:
    from platformdirs import user_data_path

    return user_data_path("sixes", appauthor=False) / "sixes.db"


async def open_store(where: str | None) -> Store:
    from sixes.store.sqlite import SqliteStore

    return await SqliteStore.open(Path(where).expanduser() if where else default_database())
