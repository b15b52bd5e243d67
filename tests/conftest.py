import os

import pytest
from hypothesis import HealthCheck, settings

from tests import scenario

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def forget_scenarios():
    yield
    scenario.running.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed and scenario.running:
        report.sections.append(("the scenario", scenario.running[-1].report()))
    return report
