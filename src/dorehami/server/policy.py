"""The content security policies."""

STRICT = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
"""It ends in `connect-src`, so that the server's sockets can be added."""

POCKET_WORKER = f"{STRICT}; script-src 'self' blob: 'wasm-unsafe-eval'"
"""A worker is under the policy that came with its script. The pocket site's starts Python from stored files."""
