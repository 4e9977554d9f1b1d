"""Where fonts, flags, icons and tables lie: inside an installed package, or in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_ROOT = _PACKAGE / "_resources"
if not _ROOT.is_dir():
    _ROOT = _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
