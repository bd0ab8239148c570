"""Idioms for sparse matrices, and for keeping matrices and strings in a model's plain arrays."""

import json
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints, bounds, owners
from sublang.classify.methods import Arrays

Matrix: TypeAlias = sparse.csr_array


def counted(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Matrix:
    """How often each pair occurs. A column of -1 stands for none."""
    known = columns >= 0
    places = rows[known].astype(np.int32), columns[known].astype(np.int32)
    return sparse.coo_array((np.ones(len(places[0]), np.float32), places), shape).tocsr()


def with_values(matrix: Matrix, values: Floats | float) -> Matrix:
    data = np.broadcast_to(values, matrix.nnz).astype(np.float32)
    return Matrix((data, matrix.indices.copy(), matrix.indptr.copy()), matrix.shape)


def column_counts(matrix: Matrix) -> Floats:
    return np.bincount(matrix.indices, minlength=matrix.shape[1]).astype(np.float32)


def row_shares(matrix: Matrix) -> Matrix:
    return with_values(matrix, matrix.data / np.maximum(matrix.sum(axis=1), 1e-30)[owners(matrix.indptr)])


def strongest(matrix: Matrix, count: int) -> Matrix:
    """With only the largest values of each row, which are positive."""
    rows = owners(matrix.indptr)
    # Positive floats sort as their bits do.
    order = np.argsort((rows.astype(np.int64) << 32) - matrix.data.astype(np.float32).view(np.int32), kind="stable")
    kept = np.sort(order[np.arange(matrix.nnz) - matrix.indptr[rows] < count])
    edges = bounds(np.minimum(np.diff(matrix.indptr), count)).astype(matrix.indices.dtype)
    return Matrix((matrix.data[kept], matrix.indices[kept], edges), matrix.shape)


def best_columns(scores: Floats, count: int) -> Ints:
    """For each row, best first."""
    count = min(count, scores.shape[1])
    best = np.sort(np.argpartition(scores, -count, axis=1)[:, -count:], axis=1)
    return np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, 1), axis=1, kind="stable"), 1)


def packed(name: str, matrix: Matrix) -> Arrays:
    return {
        f"{name}.values": matrix.data.astype(np.float16),
        f"{name}.columns": matrix.indices.astype(np.int32),
        f"{name}.bounds": matrix.indptr.astype(np.int32),
        f"{name}.shape": np.array(matrix.shape, np.int64),
    }


def unpacked(arrays: Arrays, name: str) -> Matrix:
    parts = arrays[f"{name}.values"].astype(np.float32), arrays[f"{name}.columns"], arrays[f"{name}.bounds"]
    matrix = Matrix(parts, tuple(arrays[f"{name}.shape"]))
    matrix.check_format()  # SciPy would follow a damaged index out of its array.
    return matrix


def as_bytes(value: Any) -> np.ndarray:
    return np.frombuffer(json.dumps(value, ensure_ascii=False).encode(), np.uint8)


def from_bytes(array: np.ndarray) -> Any:
    return json.loads(array.tobytes())
