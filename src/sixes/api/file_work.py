"""What the routes that read or write a file have in common."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import ParamSpec, TypeVar
from urllib.parse import quote

from sixes.api.call import Call
from sixes.api.file_queue import Job
from sixes.api.replies import FILE, Reply
from sixes.text.names import file_name

P = ParamSpec("P")
T = TypeVar("T")


def file_job(call: Call) -> AbstractAsyncContextManager[Job]:
    """In its table's lane, or its route's if it has no table. Read any upload first, or part of it would be lost."""
    return call.files.job(call.named.get("id") or call.path, call.abandoned)


async def aside(call: Call, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """A job of one step."""
    async with file_job(call) as job:
        return await job.step(work, *args, **kwargs)


def download(content: str | bytes, title: str, extension: str) -> Reply:
    data = content.encode() if isinstance(content, str) else content
    name = quote(f"{file_name(title)}.{extension.lstrip('.')}")
    # Never text/html: a browser is to save the file, not to show it as one of our pages.
    return Reply(data, FILE, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"})
