"""The synthesiser that makes every file under assets/sounds/. Run it with `python -m scripts.sounds`."""
