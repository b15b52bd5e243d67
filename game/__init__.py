"""Duskmaw: a monster hunts through a village by night."""
