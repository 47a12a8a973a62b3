"""The same tables as a server's, inside a browser's worker. `worker.py` is what the worker's script calls."""
