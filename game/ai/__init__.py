"""Minds: senses, beliefs, the alert bus, states and search."""
