"""Secrets that stand for a seat or the host. Only their digests are kept."""

import hashlib
import secrets

OPENLY = "open."  # in front of a token, for a screen that others can see


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]
