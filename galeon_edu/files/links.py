"""Data packed into an address's fragment: JSON, deflated, in the letters that a QR code holds best."""

import base64
import json
import re
import zlib

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.parsing import parse_json

MOST_PACKED = 60_000  # characters
MOST_UNPACKED = 1_000_000  # bytes

_FORMAT, _END = "1", "0"  # neither is a letter of base 32
_PACKED = re.compile(r"([0-9])([A-Z2-7]*)(0?)")

# What deflate may point back to from the first byte. It is part of format 1: with any change, no old link opens.
_DICTIONARY = (
    b'"format":1,"kind":"reach","chart":{"format":1,"grid":"square","columns":5,"rows":5,"reefs":["C2","B3"],'
    b'"islands":{"addition":"subtraction":"multiplication":"division":"shapes":"solids":"hex"},'
    b'"start":{"cell":"A3","heading":"E"},"goal":"E3","visit":["order":"title":"task":"hints":[{"own-'
    b"import random\\nTrue False None elif else:\\n    return print(len(min(max(sum(.append( == and not or "
    b"forward()\\n    left()\\n    right()\\n    anchor()\\nwhile not on_island():\\n    if clear_ahead():\\n"
    b"naprzod()\\n    w_lewo()\\n    w_prawo()\\n    kotwica()\\nwhile not na_wyspie():\\n    if wolna_droga():\\n"
    b'        def for i in range(4):\\n    ",{"deeds":[{"moves":"2 2 3 2 2 1 2 2 2 4"},{"moves":"","marks":{"A1":"0",'
    b'"stopped":{"run":1,"why":"ship-fault-edge","ship-endless","python-","why":"ship-fault-reef",'
    b'"details":{"cell":"name":"},"line":2},"like":1}],[-round","-square","en","pl",[["l1-'
)


def pack(data: object) -> str:
    """What `unpack` would refuse is not packed."""
    plain = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    deflater = zlib.compressobj(9, zdict=_DICTIONARY)
    letters = base64.b32encode(deflater.compress(plain) + deflater.flush()).decode().rstrip("=")
    packed = _FORMAT + letters + _END
    if len(plain) > MOST_UNPACKED or len(packed) > MOST_PACKED:
        raise GaleonError("link-too-big")
    return packed


def unpack(packed: str) -> object:
    """Line breaks, letter case and a sentence's full stop may have been added on the way."""
    if len(packed) > 2 * MOST_PACKED or len(packed := "".join(packed.split())) > MOST_PACKED:
        raise GaleonError("link-too-big")
    found = _PACKED.match(packed.upper())
    if found and found[1] > _FORMAT:
        raise GaleonError("link-newer")
    if not (found and found[1] == _FORMAT and found[3]):
        raise GaleonError("link-cut-off")
    inflater = zlib.decompressobj(zdict=_DICTIONARY)
    try:
        plain = inflater.decompress(base64.b32decode(found[2] + "=" * (-len(found[2]) % 8)), MOST_UNPACKED + 1)
        if len(plain) <= MOST_UNPACKED and inflater.eof:
            return parse_json(plain.decode())
    except (ValueError, zlib.error, GaleonError):
        raise GaleonError("link-cut-off") from None
    raise GaleonError("link-too-big" if len(plain) > MOST_UNPACKED else "link-cut-off")
