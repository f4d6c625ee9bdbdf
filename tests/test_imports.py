from graphlib import TopologicalSorter

import grimp


def test_no_file_imports_a_package_that_imports_it():
    """The linter finds cycles among siblings, but not those through an `__init__.py`."""
    graph = grimp.build_graph("morris", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("morris.cli.words") < order.index("morris.cli")
