"""Does what the `python3` command does, inside a Python that has already started."""

import atexit
import gc
import importlib
import json
import os
import random
import runpy
import sys
import time
import traceback
from pathlib import Path

# Importing a module takes far longer than most runs, so the usual ones are imported once.
USUAL_MODULES = """argparse collections copy csv dataclasses enum functools heapq itertools math
    operator pkgutil py_compile queue re string typing"""

for name in USUAL_MODULES.split():
    importlib.import_module(name)


def run(words: list[str]) -> None:
    if words[0] == "-m":
        sys.argv = words[1:]
        runpy.run_module(words[1], run_name="__main__")
        return
    # A student's own queue.py comes before the library's, as it would in a new Python.
    for source in Path().glob("*.py"):
        if source.stem in USUAL_MODULES.split():
            del sys.modules[source.stem]
    sys.argv = words
    sys.path[0] = str(Path(words[0]).absolute().parent)
    runpy.run_path(words[0], run_name="__main__")


def obstacle_behind(error: BaseException) -> str:
    """What a browser lacks, if that is why the program failed."""
    if isinstance(error, ModuleNotFoundError):
        return f"It imports {error.name or 'a module'}, which Python in a browser does not have."
    if isinstance(error, RuntimeError) and "new thread" in str(error):
        return "It starts a thread, which Python in a browser cannot do."
    return ""


def print_traceback(error: BaseException) -> None:
    """Leaves out the calls that started the program."""
    calls = error.__traceback__
    while calls and calls.tb_frame.f_code.co_filename in (__file__, "<frozen runpy>"):
        calls = calls.tb_next
    traceback.print_exception(type(error), error, calls)


def status_of(words: list[str]) -> int:
    try:
        run(words)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        Path("/tmp/obstacle.txt").write_text(obstacle_behind(error))
        print_traceback(error)
        return 1
    return 0


def launch() -> None:
    command = json.loads(Path("/tmp/command.json").read_text())
    os.chdir(command["folder"])
    os.environ.update(command["variables"])
    random.seed()
    # A pause would only keep the student waiting, since the run is shown afterwards.
    vars(time)["sleep"] = lambda _seconds: None
    atexit._clear()
    status = status_of(command["words"][1:])
    atexit._run_exitfuncs()
    # This closes the files that the program left open, which writes what they still hold.
    gc.collect()
    os._exit(status)


# The collector need not look again at all that Python has made so far.
gc.collect()
gc.freeze()
