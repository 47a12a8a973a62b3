"""What `Dorehami.bat` runs: `dorehami serve --open`, for a host who cannot be asked to choose a flag."""
