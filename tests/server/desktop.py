"""A desktop of the tests' own: a real D-Bus in a folder, on which we answer as GNOME's session manager does."""

import itertools
import subprocess
import threading
from contextlib import ExitStack, suppress

from jeepney import HeaderFields, MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

NO_SUSPEND = 4

_CONFIGURATION = """<busconfig>
  <listen>unix:path={socket}</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


class Desktop:
    """`inhibitors` has the flags of each request that is in force. `answers` is "yes", "no" or "nothing"."""

    def __init__(self, folder):
        self._folder = folder
        self._cookies = itertools.count(1)
        self._stop = threading.Event()
        self.inhibitors = {}
        self.asked = 0
        self.answers = "yes"

    def __enter__(self):
        (configuration := self._folder / "bus.conf").write_text(_CONFIGURATION.format(socket=self._folder / "bus"))
        with ExitStack() as stack:
            command = ["dbus-daemon", f"--config-file={configuration}", "--nofork", "--print-address"]
            bus = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            stack.callback(bus.terminate)
            self.address = bus.stdout.readline().strip()
            self._connection = stack.enter_context(open_dbus_connection(self.address))
            self._connection.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
            (thread := threading.Thread(target=self._serve)).start()
            stack.callback(thread.join)
            stack.callback(self._stop.set)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _serve(self):
        while not self._stop.is_set():
            with suppress(TimeoutError):
                if (call := self._connection.receive(timeout=0.05)).header.message_type is MessageType.method_call:
                    self._answer(call)
                    self.asked += 1

    def _answer(self, call):
        if self.answers == "no":
            self._connection.send(new_error(call, "org.freedesktop.DBus.Error.AccessDenied"))
        elif self.answers == "yes" and call.header.fields[HeaderFields.member] == "Inhibit":
            self.inhibitors[cookie := next(self._cookies)] = call.body[3]
            self._connection.send(new_method_return(call, "u", (cookie,)))
        elif self.answers == "yes":
            del self.inhibitors[call.body[0]]
            self._connection.send(new_method_return(call))
