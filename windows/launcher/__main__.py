import sys
import traceback

from . import trouble


def main() -> int:
    try:
        from .starting import start  # Here, so that a missing file is reported like any other failure.

        start(sys.argv[1:])
    except KeyboardInterrupt:
        pass
    except Exception as error:
        traceback.print_exc()
        what = trouble.CANNOT_RUN if isinstance(error, ImportError) else trouble.CANNOT_START
        trouble.show(what, f"{type(error).__name__}: {error}")
        return 1
    return 0


sys.exit(main())
