"""Prometheus metrics. No label holds anything that a visitor chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.tables = self._gauge("tables", "Tables in memory.")
        self.sockets = self._gauge("sockets", "Open WebSockets.")
        self.workers = self._gauge("workers", "Worker processes.")
        self.jobs_waiting = self._gauge("jobs_waiting", "Bots and hints that wait for a worker.")
        self.lag = self._gauge("lag_seconds", "How long work waits for the event loop, over the last seconds.")
        self.busy = self._gauge("busy_ratio", "The share of a core that the event loop uses, over the last seconds.")
        self.overloaded = self._gauge("overloaded", "1 while new tables are refused and bots think less.")
        self.moves = self._counter("moves", "Moves made, by people and bots.")
        self.tables_created = self._counter("tables_created", "New tables.")
        self.games_finished = self._counter("games_finished", "Games played to the end.")
        self.refusals = self._counter("refusals", "Refusals by the server, as against a table's.", "reason")
        self.faults = self._counter("faults", "Failed commits, reads and jobs, lost leases, tables that broke.", "kind")
        self.jobs = self._counter("jobs", "Thoughts handed to a worker.", "pace")
        self.bots_weakened = self._counter("bots_weakened", "Thoughts in which overload made `hard` play as `normal`.")
        self.commit_seconds = self._histogram("commit_seconds", "How long a change waits for the store.")
        self.bot_delay_seconds = self._histogram("bot_delay_seconds", "How late a bot's awaited move is sent.")

    def _histogram(self, name: str, meaning: str) -> Histogram:
        return Histogram(f"dorehami_{name}", meaning, buckets=_SECONDS, registry=self.registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"dorehami_{name}", meaning, registry=self.registry)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"dorehami_{name}", meaning, labels, registry=self.registry)
