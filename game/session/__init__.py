"""Builds a world from a level, attaches controllers, runs the ticks and produces the scene."""
