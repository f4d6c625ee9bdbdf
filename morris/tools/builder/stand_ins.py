"""Small modules that take the place of those that Pyodide imports as it starts and we never use.

An event loop, a package loader, a console's ways of running code and the typing of calls into
JavaScript bring in most of the library that a start would need. These hold just the names that
Pyodide asks for; another version of it may ask for others, and then the build fails.
"""

import io
import warnings
import zipfile

EVAL_CODE = """
from _ast import Expr, Expression, PyCF_ONLY_AST

def eval_code(source, globals=None):
    globals = {} if globals is None else globals
    tree = compile(source, "<exec>", "exec", PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], Expr) else None
    exec(compile(tree, "<exec>", "exec"), globals)
    return last and eval(compile(Expression(last.value), "<exec>", "eval"), globals)
"""

STAND_INS = {
    "_pyodide/__init__.py": "from . import _base, _importhook\ndef set_excepthook(): ...",
    "_pyodide/_base.py": EVAL_CODE,
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "_pyodide/jsbind.py": "no_default = default_signature = object()",
    "asyncio/__init__.py": "",
    "importlib/abc.py": "class Loader: ...\nclass MetaPathFinder: ...",
    "inspect.py": "def iscoroutinefunction(function): return False",
    "pyodide/__init__.py": "",
    "pyodide/_package_loader.py": (
        "class Folder:\n    def __str__(self): return '/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): ..."
    ),
    "pyodide/code.py": "from _pyodide._base import eval_code",
    # Python then prints its tracebacks with its own code in C.
    "traceback.py": "",
}


def with_stand_ins(library: bytes) -> bytes:
    """Append the stand-ins to the library. Of two entries with one name, Python takes the later."""
    patched = io.BytesIO(library)
    with zipfile.ZipFile(patched, "a") as archive, warnings.catch_warnings(action="ignore"):
        for path, source in STAND_INS.items():
            archive.writestr(zipfile.ZipInfo(path), source)
    return patched.getvalue()
