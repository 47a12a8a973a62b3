"""HTTP and WebSocket, clocks and worker processes: all that a table needs and must not touch itself."""
