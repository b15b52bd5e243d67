"""Turns a scene and its events into sound. It changes nothing."""
