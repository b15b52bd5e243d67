"""The window, the main loop, screens, input devices, settings and saves."""
