"""The web server, granian: the same on a laptop and in the Procfile."""

import gc
import multiprocessing
import os
import pkgutil
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

NETWORK_ADDRESS = "FOLDLAB_NETWORK_ADDRESS"  # tells the workers where students can reach them
OPEN_FILES = 10_240  # the most that macOS grants
SPARE_FILES = 64  # open files that are not connections
THREADS = 128  # they wait, for the core or for an upload. Keep it above work_queue.MOST_WAITING.
BUFFER = 2**17  # bytes for each connection; a request's line and headers must fit
IDLE_MILLISECONDS = 95_000  # Heroku's router reuses a connection for 90 seconds


def _raise_open_file_limit() -> int:
    """A browser holds six connections, and macOS starts a program with 256 open files."""
    if sys.platform == "win32":  # its sockets do not count as files
        return OPEN_FILES
    import resource  # noqa: PLC0415

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    limit = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return limit


def _free_address(host: str, port: int) -> tuple[str, int]:
    """granian takes no host name, does not say what port 0 became, and shares a port in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except OSError as error:
        raise OSError(f"Cannot serve on {host} port {port}: {error}") from None


def _own_address() -> str:
    """On the local network, or "". Connecting a UDP socket picks a route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
        return str(probe.getsockname()[0])
    return ""


def _announce(host: str, port: int, opening: str | None) -> None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while True:
        with suppress(OSError), socket.create_connection((host, port)):
            break
        time.sleep(0.05)
    prefix = os.environ.get("DASH_URL_BASE_PATHNAME", "/")
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}{prefix}"
    print(f"Foldlab is at {address} (Ctrl+C stops it)", flush=True)
    if opening is not None:
        webbrowser.open(address + opening)


def _exit_with_parent() -> None:
    """Otherwise a worker would keep the port after its server had been killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load_app(target: str) -> WSGIApplication:
    """Runs in each worker. The process that supervises them never imports Dash."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    app: WSGIApplication = pkgutil.resolve_name(target)
    gc.freeze()  # or each full collection scans all that was imported, and holds up every reel
    gc.set_threshold(20_000)  # a reel makes thousands of tuples, and frees them all itself
    return app


def _load_app_for_developing(target: str) -> WSGIApplication:
    from dashboard.server.developing import load_for_developing  # noqa: PLC0415 - it imports Dash

    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return load_for_developing(target)


def serve(host: str, port: int, workers: int, opening: str | None, dev: bool = False) -> None:
    """`opening` ends the address that is opened in a browser, if one is. It is never printed."""
    host, port = _free_address(host, port)
    if host == "0.0.0.0" and (own := _own_address()):
        os.environ[NETWORK_ADDRESS] = f"http://{own}:{port}"
    multiprocessing.set_start_method("spawn")  # all that Windows has, and safe beside threads
    # Otherwise granian's allocator keeps, for each thread, the buffers of its last large request.
    os.environ.setdefault("_RJEM_MALLOC_CONF", "narenas:1,dirty_decay_ms:0,tcache:false")
    server = Granian(
        "dashboard.app:server",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=IDLE_MILLISECONDS, max_buffer_size=BUFFER),
        workers=1 if dev else workers,
        reload=dev,
        reload_paths=[Path(__file__).parents[1], Path(__file__).parents[2] / "engine"],
        blocking_threads=THREADS,
        blocking_threads_idle_timeout=5,  # seconds, after which a spare one gives its memory back
        backpressure=_raise_open_file_limit() - SPARE_FILES,  # the most connections at once
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        log_level=LogLevels.error,
    )
    threading.Thread(target=_announce, args=(host, port, opening), daemon=True).start()
    server.serve(target_loader=_load_app_for_developing if dev else _load_app)
