"""A corpus to word spaces, and the questions that can be asked of them."""

import lazy_loader

# The public names are listed in `__init__.pyi`, and imported on first use so that `--help` loads no NumPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
