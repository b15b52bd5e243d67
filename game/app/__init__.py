"""The window, the main loop, the screens, the input devices and what is kept between runs."""
