"""Keeping out of the window's process what sqlite-utils imports and wrcdesk never uses."""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec


def leave_out_unused_libraries() -> None:
    _leave_out_openssl()
    _load_on_first_use("dateutil", "parser")


def _leave_out_openssl() -> None:
    """Python has its own hashes, and an app with no network needs nothing else of those 4 MB."""
    sha2 = "_sha2" if sys.version_info >= (3, 12) else "_sha256"
    if all(map(find_spec, (sha2, "_md5", "_sha1", "_sha3", "_blake2"))):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def _load_on_first_use(package: str, name: str) -> None:
    full_name = f"{package}.{name}"
    if full_name in sys.modules or not find_spec(package):
        return
    if (spec := find_spec(full_name)) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[full_name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(import_module(package), name, module)
