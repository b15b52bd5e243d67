"""From keys, mice and gamepads to actions."""
