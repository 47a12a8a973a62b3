import asyncio
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from dorehami.server.sockets import Socket, read_short_text

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)

_texts = st.binary(max_size=8) | st.sampled_from([125, 126, 127, 65535, 65536]).map(lambda size: b"x" * size)


class Recorder(Socket):
    def opened(self, path, peer, headers):
        self.messages = []

    def received(self, message):
        if message is not None:
            self.messages.append(message)


@given(st.lists(st.tuples(_texts, st.sampled_from(["whole", "whole", "in parts", "after a ping"]))), st.data())
def test_messages_arrive_the_same_however_they_are_framed_and_wherever_the_bytes_are_cut(messages, data):
    frames = []
    for text, how in messages:
        if how == "in parts":
            frames += [Frame(Opcode.TEXT, text[:2], fin=False), Frame(Opcode.CONT, text[2:])]
        else:
            frames += [Frame(Opcode.PING, b"")] * (how == "after a ping") + [Frame(Opcode.TEXT, text)]
    stream = b"".join(frame.serialize(mask=True) for frame in frames)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(stream)), max_size=3)))
    socket = Recorder()
    socket.connection_made(Mock(asyncio.Transport, is_closing=lambda: False, get_extra_info=lambda name: None))
    socket.data_received(HANDSHAKE)
    for start, end in zip([0, *cuts], [*cuts, len(stream)], strict=True):
        socket.data_received(stream[start:end])
    assert socket.messages == [text for text, _ in messages]


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_a_frame_is_sent_as_the_library_would_write_it(size):
    socket, transport = Recorder(), Mock(asyncio.Transport, is_closing=lambda: False, get_extra_info=lambda name: None)
    socket.connection_made(transport)
    socket.data_received(HANDSHAKE)
    socket.send(b"x" * size)
    transport.write.assert_called_with(Frame(Opcode.TEXT, b"x" * size).serialize(mask=False))


def test_a_frame_without_a_mask_is_left_to_the_parser_to_refuse():
    assert read_short_text(Frame(Opcode.TEXT, b"long enough").serialize(mask=False), 0) is None
