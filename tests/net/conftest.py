import pytest

from tests.net.loopback import Table
from tests.scenario import Scenario

HALL = """
    ####################
    #@.................#
    ####################
    #K.................#
    ####################"""


@pytest.fixture
def table():
    hosted = Table(Scenario(HALL).session)
    yield hosted
    hosted.close()
