"""The odds explorer: what an address asks, the answer to it, and the routes between them."""

from lcr.server.explore.routes import Desk, router

__all__ = ["Desk", "router"]
