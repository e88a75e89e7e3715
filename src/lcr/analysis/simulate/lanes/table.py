"""The chips: a row of lanes for each seat. A seat is named by where its row starts."""

import numpy as np
from numpy.typing import NDArray

from lcr.analysis.compiling.jit import inline
from lcr.analysis.simulate.lanes.chance import LANES

Bytes = NDArray[np.uint8]


@inline
def left_of(table: Bytes, row: int) -> int:
    return row + LANES if row + LANES < len(table) else 0


@inline
def right_of(table: Bytes, row: int) -> int:
    return (row if row else len(table)) - LANES
