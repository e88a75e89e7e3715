"""An address for phones, with its QR code."""

from functools import lru_cache

import segno

from lcr.hosting.view import Json
from lcr.server import limits
from lcr.server.addresses import warning


def invite(address: str, path: str) -> Json:
    why_not = warning(address)
    return {
        "address": address,
        "qr": _qr(address + path),
        "reachable": why_not is None,
        "warning": why_not and why_not.to_json(),
    }


def quick_qr(url: str) -> str:
    """Trying each of the eight masks for the tidiest takes most of the time, and any will scan."""
    return _drawn(segno.make_qr(url, error="m", mask=2))


@lru_cache(maxsize=2 * limits.OPEN_TABLES)
def _qr(url: str) -> str:
    return _drawn(segno.make_qr(url, error="m"))


def _drawn(code: segno.QRCode) -> str:
    return code.svg_data_uri(border=3, light="#fff", omitsize=True)
