"""Prints the modules under the working folder that fail to import: each of the arguments as the first, then all."""

import importlib
import os
import pathlib
import sys
import warnings

warnings.simplefilter("ignore")
sys.dont_write_bytecode = True
sys.path.insert(0, os.getcwd())
# The compiled half of asyncio looks names up in the Python half, and is no part of the project.
sys.modules["_asyncio"] = None


def name_of(path):
    return ".".join(pathlib.Path(path).with_suffix("").parts).removesuffix(".__init__")


everything = sorted(str(path) for path in pathlib.Path().rglob("*.py") if path.name != "__main__.py")
own = {name_of(path).split(".")[0] for path in everything}
for paths in [[path] for path in sys.argv[1:] if path in everything] + [everything]:
    if os.fork() > 0:
        os.wait()
        continue
    for name in [name for name in sys.modules if name.split(".")[0] in own]:
        del sys.modules[name]
    for path in paths:
        try:
            importlib.import_module(name_of(path))
        except BaseException as error:
            print(f"{name_of(path).split('.')[-1]}\t{type(error).__name__}: {str(error).split(' (/')[0]}", flush=True)
    os._exit(0)
