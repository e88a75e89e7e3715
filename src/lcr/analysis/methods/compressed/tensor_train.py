"""A tensor train: one number for every layout of a row of counters, in little space.

Each counter has a core, indexed [bond, count, bond]. The number for a layout is the product of
the matrices that its counts pick out of the cores.
"""

from collections.abc import Sequence

import numpy as np

from lcr.analysis.methods.arrays import Floats

Train = list[Floats]

# Gram matrices hold squares, so this much of a unit diagonal is safely above their rounding.
RIDGE = 1e-12


def certain(counts: Sequence[int]) -> Train:
    """The train that is 1 for these counts and 0 for all others."""
    return [np.eye(count + 1)[count].reshape(1, -1, 1) for count in counts]


def act(operator: Floats, core: Floats) -> Floats:
    """Apply `operator[wire, new count, count, wire]`. Its wires multiply the core's bonds."""
    product = np.tensordot(operator, core, (2, 1)).transpose(0, 3, 1, 2, 4)
    return product.reshape(len(operator) * len(core), operator.shape[1], -1)


def each(train: Train, others: Sequence[Floats]) -> list[Floats]:
    """For each core, its [count, last bond] numbers when every other core becomes its matrix."""
    before = [np.ones(1)]
    for matrix in others[:-1]:
        before.append(before[-1] @ matrix)
    after, found = np.eye(train[-1].shape[2]), []
    for core, matrix, row in zip(train[::-1], others[::-1], before[::-1], strict=True):
        found.append((row @ core.reshape(len(row), -1)).reshape(core.shape[1:]) @ after)
        after = matrix @ after
    return found[::-1]


def marginals(train: Train) -> list[Floats]:
    """For each counter, the sum over all layouts that give it each count."""
    return [sums[:, 0] for sums in each(train, [core.sum(axis=1) for core in train])]


def singles(train: Train) -> list[Floats]:
    """For each counter, the numbers of the layouts in which all the others are 0."""
    return each(train, [core[:, 0] for core in train])


def without(train: Train, alone: Sequence[Floats]) -> Train:
    """The train less `alone`, which is shaped like the result of `singles`."""
    width = train[-1].shape[2]
    cores = []
    for core, numbers in zip(train, alone, strict=True):
        # The added bonds say "all 0 so far", or carry the one counter's numbers to the end.
        rows, counts, columns = core.shape
        wider = np.zeros((rows + 1 + width, counts, columns + 1 + width))
        wider[:rows, :, :columns] = core
        wider[rows, 0, columns] = 1
        wider[rows, :, -width:] = -numbers
        wider[-width:, 0, -width:] = np.eye(width)
        cores.append(wider)
    cores[0] = cores[0][:1] + cores[0][1:2]
    cores[-1] = cores[-1][..., :width] + cores[-1][..., -width:]
    return cores


def compress(
    train: Train, weights: Sequence[Floats], bond: int, cutoff: float
) -> tuple[Train, float]:
    """A close train with no bond over `bond`, and its norm.

    Distance is measured after each core's counts are multiplied by its weight matrix. In that
    norm this is a truncated SVD at each bond, which drops singular values below `cutoff` too. It
    is found from Gram matrices, which need only the fast kind of linear algebra.
    """
    # root @ root.T is the Gram matrix of everything beyond a bond.
    roots: list[Floats] = [np.ones((1, 1))]
    for core, weight in zip(train[:0:-1], weights[:0:-1], strict=True):
        beyond = (weight @ _times(core, roots[-1])).reshape(len(core), -1)
        gram = beyond @ beyond.T
        np.fill_diagonal(gram, gram.diagonal() * (1 + RIDGE) + 1e-100)
        roots.append(np.linalg.cholesky(gram).astype(float, copy=False))

    cores, core, singular = [], train[0], np.ones(1)
    for following, weight, root in zip(train[1:], weights, roots[::-1], strict=False):
        core = _times(core, root)
        whole = (singular[:, None, None] * (weight @ core)).reshape(-1, len(root))
        squares, vectors = np.linalg.eigh(whole.T @ whole)
        needed = int(np.sum(squares > max(cutoff**2, 1e-16 * squares[-1])))
        kept = slice(-max(1, min(bond, needed)), None)
        singular, basis = np.sqrt(np.abs(squares[kept])), vectors[:, kept].copy()
        cores.append(_times(core, basis))
        core = np.tensordot(np.linalg.solve(root.T, basis).T, following, 1)
    return [*cores, core], float(np.linalg.norm(singular))


def _times(core: Floats, matrix: Floats) -> Floats:
    """`core @ matrix`, as one large product and not many small ones."""
    return (core.reshape(-1, len(matrix)) @ matrix).reshape(*core.shape[:2], -1)
