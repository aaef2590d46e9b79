"""`pnp web`: serve the studio on this computer, and open it in a browser."""

import threading

import click

from pnp.cli import console
from pnp.cli.group import examples


@click.command(epilog=examples({"pnp web": "make, preview and play in your browser"}))
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free one.")
@click.option("--no-open", is_flag=True, help="Only print the address.")
def web(port: int, no_open: bool) -> None:
    """Open the studio: print, play and design in a browser."""
    import webbrowser

    from pnp.web.server import serve

    def announce(address: str) -> None:
        console.say(f"The studio is at {address}\nPress Ctrl-C to stop it.")
        if not no_open:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(port, announce)
