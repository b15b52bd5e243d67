"""The terrain, in daylight colours: painted once in chunks, with water, grass and doors moving over it."""
