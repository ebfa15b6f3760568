"""Sends malformed datagrams and abandoned handshakes to its own server, on loopback, while bots play on it."""

import argparse
import random
import select
import socket
import struct
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from test_server import TestServer, stop_bots, wait_until

MALFORMED_PER_SECOND = 20_000
HANDSHAKES_PER_SECOND = 200
PLAYER_COUNT = 8

Address = tuple[str, int]


def bind_socket(host: str) -> socket.socket:
    sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sender.bind((host, 0))
    return sender


def call_at_rate(rate: int, stop_event: threading.Event, action: Callable[[int], object],
                 measured_rates: list[int]) -> None:
    start_time = time.monotonic()
    call_count = 0
    while not stop_event.wait(0.002):
        for call_count in range(call_count + 1, int((time.monotonic() - start_time) * rate) + 1):
            action(call_count)
    measured_rates.append(round(call_count / (time.monotonic() - start_time)))


def make_malformed_datagram(rng: random.Random) -> bytes:
    """Returns random bytes, an ENet header followed by random bytes, or an empty or oversized datagram."""
    header = struct.pack(">HHB", 0x8000 | rng.choice([0xfff, rng.randrange(PLAYER_COUNT)]), 0, rng.randrange(13))
    return rng.choice([rng.randbytes(rng.randrange(1200)), header + rng.randbytes(rng.randrange(200)),
                       rng.randbytes(rng.choice([0, 1, 256, 5000]))])


def make_connect_datagram(index: int) -> bytes:
    """Returns an ENet CONNECT command whose connect ID is `index`."""
    return struct.pack(">HHBBHHBB10I", 0x8fff, 0, 0x82, 0xff, 1, 0, 0xff, 0xff, 1190, 65536, 4, 0, 0, 5000, 2, 2,
                       index, 0)


def relay_datagrams(bot_socket: socket.socket, server_socket: socket.socket, server: Address,
                    stop_event: threading.Event) -> None:
    """Proxies a bot, which always binds 127.0.0.1, so that `server` sees a different source address."""
    bot_address = None
    while not stop_event.is_set():
        for ready in select.select([bot_socket, server_socket], [], [], 0.1)[0]:
            datagram, sender = ready.recvfrom(2048)
            if ready is bot_socket:
                bot_address = sender
                server_socket.sendto(datagram, server)
            elif bot_address:
                bot_socket.sendto(datagram, bot_address)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the directory of brinekeep-server and brinekeep-bot")
    parser.add_argument("seconds", type=int)
    parser.add_argument("--smoke", action="store_true", help="apply no performance thresholds")
    options = parser.parse_args()
    rng = random.Random(1)
    datagrams = [make_malformed_datagram(rng) for _ in range(5000)]

    with ExitStack() as stack:
        server = TestServer(stack, options.programs)
        target = ("127.0.0.1", int(server.address.rsplit(":", 1)[1]))
        bots = server.start_bots("--count", PLAYER_COUNT, "--goal", "brawl")
        wait_until("the bots to join", lambda: server.get_player_count() == PLAYER_COUNT)

        flood_socket, bot_socket, server_socket = (stack.enter_context(bind_socket(f"127.0.0.{last_octet}"))
                                                   for last_octet in (2, 1, 4))

        def send_malformed_datagram(index: int) -> None:
            flood_socket.sendto(datagrams[index % len(datagrams)], target)

        def send_abandoned_handshake(index: int) -> None:
            with bind_socket("127.0.0.3") as handshake_socket:
                handshake_socket.sendto(make_connect_datagram(index), target)

        stop_event = threading.Event()
        stack.callback(stop_event.set)
        malformed_rate: list[int] = []
        handshake_rate: list[int] = []
        threads = [threading.Thread(target=call_at_rate,
                                    args=(MALFORMED_PER_SECOND, stop_event, send_malformed_datagram, malformed_rate)),
                   threading.Thread(target=call_at_rate,
                                    args=(HANDSHAKES_PER_SECOND, stop_event, send_abandoned_handshake, handshake_rate)),
                   threading.Thread(target=relay_datagrams, args=(bot_socket, server_socket, target, stop_event))]
        for thread in threads:
            thread.start()

        time.sleep(options.seconds / 2)
        start_time = time.monotonic()
        server.start_bots("--goal", "idle", address=f"127.0.0.1:{bot_socket.getsockname()[1]}")
        wait_until("the new player to join", lambda: server.get_player_count() > PLAYER_COUNT, 0.02)
        join_seconds = time.monotonic() - start_time
        time.sleep(options.seconds / 2)
        report = stop_bots(bots)
        stop_event.set()
        for thread in threads:
            thread.join()

    print(f"Under {malformed_rate[0]:,} malformed datagrams and {handshake_rate[0]} abandoned handshakes a second, "
          f"{PLAYER_COUNT} players had {report['snapshots_per_s']:.1f} snapshots a second and "
          f"{report['reconnections']} reconnections. A new player joined in {join_seconds:.2f} s.")
    is_fast_enough = report["snapshots_per_s"] >= 29.5 and report["reconnections"] == 0 and join_seconds < 5
    return 0 if is_fast_enough or options.smoke else 1


if __name__ == "__main__":
    sys.exit(main())
