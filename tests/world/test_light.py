"""Flames, and how they are put out."""

import pytest

from tests.scenario import Scenario


@pytest.mark.parametrize(("sign", "radius"), [("t", 4), ("i", 4), ("*", 5)])
def test_a_flame_lights_its_radius(sign, radius):
    s = Scenario(f"#{sign}......@#")
    assert s.is_lit(0.99 + radius + 0j) and not s.is_lit(1.01 + radius + 0j)


@pytest.mark.parametrize(("between", "lit"), [("#", False), ("+", False), ("-", True)])
def test_it_needs_a_clear_line(between, lit):
    assert Scenario(f"#*{between}1@#").is_lit(1) is lit


@pytest.mark.parametrize(("ambient", "lit"), [(0.2, False), (0.49, False), (0.5, True), (1, True)])
def test_ambient_light_has_one_threshold(ambient, lit):
    assert Scenario("#1@#", ambient=ambient).is_lit(1) is lit


def test_a_torch_lights_its_way_when_carried_and_burns_on_where_it_lands():
    s = Scenario("#t@.1........2#").do("grab", "torch").go(1).do("throw", at=[12, 0]).wait(120)
    assert s.is_lit(2) and not s.is_lit(1)


@pytest.mark.parametrize("water", "~=")
def test_a_torch_is_drowned_in_water(water):
    s = Scenario(f"#t@..{water * 3}#").do("grab", "torch").do("throw", at=[6, 0]).wait(1)
    assert s.events("doused", who="torch") and not s.is_lit(6 + 0j)


def test_swimming_with_one_drowns_it():
    assert Scenario("#t@.~~#").do("grab", "torch").go([5, 0]).events("doused", who="torch")


def test_a_claw_destroys_a_dropped_torch():
    s = Scenario("#t@#").do("attack", "torch")
    assert s.thing("torch") is None and not s.is_lit(1 + 0j)


@pytest.mark.parametrize(("sign", "light"), [("i", "sconce"), ("*", "brazier")])
def test_a_sconce_or_brazier_is_snuffed(sign, light):
    s = Scenario(f"#{sign}@#").do("use", light)
    assert s.events("doused", who=light) and not s.is_lit(2 + 0j)
