"""Bodies, terrain, paths, light, noise, combat, things and goals."""
