"""The entry point: a command, or the window."""

import gc
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # In a bundle, a search's process starts here too.
        from multiprocessing import freeze_support

        freeze_support()
    if arguments is None:
        # Starting makes many objects and no garbage, and a command ends too soon for any to matter.
        gc.disable()
    from wrcdesk.cli.parser import parse

    request = parse(sys.argv[1:] if arguments is None else arguments)
    if request.verb in ("open", "demo"):
        from wrcdesk.gui.launch import launch

        return launch(request.file, request.format)
    from wrcdesk.cli.run import run

    return run(request)


if __name__ == "__main__":
    sys.exit(main())
