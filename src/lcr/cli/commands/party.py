"""`lcr party`: the table on a big screen, the dice on everyone's phone."""

from typing import Annotated

from typer import Option

from lcr.cli.render.screen import show, tell

PORT = 8527  # 527 spells LCR on a phone's keys
EVERYWHERE = "0.0.0.0"


def command(
    host: Annotated[
        str, Option("--host", metavar="ADDRESS", help="Listen on this address only.")
    ] = EVERYWHERE,
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = PORT,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="The address to put in the QR code.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the links.")] = False,
    explore: Annotated[
        bool, Option("--explore", help="Open the odds explorer for a class, and no table.")
    ] = False,
) -> None:
    import gc
    import threading
    import webbrowser

    from lcr.server.party.addresses import is_loopback, warning
    from lcr.server.party.setup import tonight
    from lcr.server.running import open_server

    with open_server(host, port, url) as server:
        venue = server.venue
        address = server.addresses.best()
        if explore:
            page = "/explore"
            show("The odds explorer is open.\n", style="bold")
            _link("The class opens", address + page)
        else:
            code = tonight(venue)
            # After the #, the key is in no request line, so no proxy can log it.
            page = f"/host/{code}#{venue.key}"
            show(f"{'Hall' if code in venue.halls else 'Table'} {code} is open.\n", style="bold")
            _link("Guests join at", f"{address}/{code}")
            _link("A smart TV opens", f"{address}/tv/{code}")
            _link("Host (private)", address + page)
        if is_loopback(address) and host != EVERYWHERE:
            tell("\nPhones cannot reach this address: join a Wi-Fi network, and leave --host out.")
        elif why_not := warning(address):
            tell(f"\n{why_not}")
        again = "" if explore else " Start it again, and the night carries on."
        tell(f"\nCtrl-C stops the server.{again}")
        if not no_browser:
            # In a thread, because some browsers do not return until they are closed.
            link = server.addresses.local + page
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        gc.set_threshold(700)  # Python's usual again, or an evening's garbage would pile up
        server.serve_until_stopped()


def _link(label: str, link: str) -> None:
    print(f"  {label:<17} {link}", flush=True)  # never wrapped, so that it can be copied
