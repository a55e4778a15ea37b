"""The routes that every door serves. One that needs a network or a disk goes in `web/routes` instead."""

from sixes.api.routes import (
    files,
    odds,
    one_device,
    page,
    pictures,
    random_tables,
    seats,
    sheets,
    shelf,
    stable,
    tables,
)
from sixes.api.routing import Route

_MODULES = (stable, page, seats, one_device, tables, shelf, files, sheets, random_tables, pictures, odds)
ROUTES: list[Route] = [route for module in _MODULES for route in module.router.routes]
