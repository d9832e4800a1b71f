"""What long computations share: cores, progress reports and compiled kernels."""

from collections.abc import Callable
from typing import Any

Progress = Callable[[int, int], None]
"""Called with the work done so far and the work in all."""


def no_progress(done: int, total: int) -> None:
    """The default `Progress`: the library never prints."""


def available_cores() -> int:
    """The cores that this process may use, within its affinity and its container's CPU limit."""
    import loky

    return int(loky.cpu_count())


def kernel(function: Callable[..., Any]) -> Any:
    """Compile with Numba on first call, releasing the GIL and caching the machine code on disk."""
    import numba

    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return numba.njit(cache=True, **options)(function)
    except RuntimeError:  # Neither the package nor the user has a writable cache folder.
        return numba.njit(**options)(function)


def helper(function: Callable[..., Any]) -> Any:
    """A piece of a kernel. It is always inlined and cannot allocate, so passing it arrays costs nothing."""
    import numba

    options: dict[str, Any] = {"forceinline": True, "error_model": "numpy", "_nrt": False}
    return numba.njit(**options)(function)
