"""The zip for Windows. `launcher/` and `Dorehami.bat` go into it, and the other modules build it."""
