import pytest

import jointfmu


@pytest.fixture(scope="session")
def knee():
    return jointfmu.load("knee")


@pytest.fixture(scope="session")
def whole():
    return jointfmu.load("whole-knee")
