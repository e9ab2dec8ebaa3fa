"""Files of game records."""

import os
import warnings
from collections.abc import Iterator
from typing import IO

from zerna._zerna import Record, RecordReader

# One more than Zerna reads, so that a larger file is refused without being read whole.
_MOST_BYTES = (512 << 20) + 1


def read_records(
    source: str | os.PathLike[str] | IO[bytes] | IO[str], *, skip_faulty: bool = False
) -> Iterator[Record]:
    """Read the games of a file: Zerna's own, OGN, PlayOK's or PlayStrategy's.

    Args:
        source: A path, or an open file. What was assumed in reading it comes as a warning.
        skip_faulty: Warn of a faulty game and go on, where by default it raises ValueError.
    """
    data: bytes | str
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            data = file.read(_MOST_BYTES)
    elif hasattr(source, "read"):
        data = source.read(_MOST_BYTES)
    else:
        raise TypeError(f"source is a path or an open file, not {type(source).__name__}")
    return _sound(RecordReader(data.encode() if isinstance(data, str) else data), skip_faulty)


def _sound(reader: RecordReader, skip_faulty: bool) -> Iterator[Record]:
    for number, (record, fault, doubts) in enumerate(reader, 1):
        if fault is not None and not skip_faulty:
            raise ValueError(f"game {number}, {fault}")
        for remark in doubts if fault is None else [fault]:
            warnings.warn(f"game {number}, {remark}", stacklevel=2)
        if fault is None:
            yield record
