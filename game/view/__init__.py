"""Turns a scene and its events into pixels. It changes nothing."""
