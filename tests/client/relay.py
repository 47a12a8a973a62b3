"""A way to a test's server that loses what it is told to."""

import asyncio


class Relay:
    def __init__(self, server):
        self._port = server.port
        self._writers = set()
        self.cut_at = None
        """The link drops instead of carrying the next bytes in this direction: "up" or "down"."""
        self.mute = set()
        """The directions in which the links that are open carry nothing, and do not drop."""
        self.delay = 0.0
        """Seconds that each piece takes, in either direction."""

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._carry_both, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        self.cut_at = None
        while self._writers:
            self._writers.pop().transport.abort()

    async def _carry_both(self, reader, writer):
        self.mute = set()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers |= {writer, far_writer}
        await asyncio.gather(
            self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down"), return_exceptions=True
        )

    async def _carry(self, reader, writer, direction):
        while data := await reader.read(65536):
            await asyncio.sleep(self.delay)
            if self.cut_at == direction:
                self.cut()
            elif direction not in self.mute:
                writer.write(data)
        writer.close()
