"""The parts of which menus are built."""
