"""Scripts that the build runs inside Pyodide, whose bytecode differs from the host Python's."""
