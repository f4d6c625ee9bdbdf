import pytest

from morris.rules import DEFAULT_RULES
from morris.tools.solver.solution import Solution
from morris.tools.solver.solve import solve
from morris.tools.solver.tables import Folder


@pytest.fixture(scope="session")
def small_tables(tmp_path_factory):
    """The moving phase with at most four pieces a side, solved from nothing."""
    folder = tmp_path_factory.mktemp("tables")
    solve(Folder(folder, DEFAULT_RULES), pieces=4)
    return folder


@pytest.fixture
def solution(small_tables):
    return Solution(small_tables)
