"""Where a host listens, and how that is written. Every launch imports this, so it imports little."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

DEFAULT_PORT = 7447
EVERYWHERE = "0.0.0.0"
CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # none that looks like another


class NetError(Exception):
    """Its text is for the player."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == DEFAULT_PORT else f"{host}:{self.port}"


def read_address(text: str) -> Address:
    text = text.strip()
    try:
        parts = urlsplit(f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}")
        if parts.hostname and parts.port != 0 and not (parts.path or parts.query or parts.username or " " in text):
            parts.hostname.encode("idna")
            return Address(parts.hostname, parts.port or DEFAULT_PORT)
    except ValueError:
        pass
    raise NetError(f"{text!r} is not an address. It looks like 192.168.1.20, or 192.168.1.20:{DEFAULT_PORT}.")


def ways_to(listening: Address) -> list[Address]:
    """What a guest may type, the likeliest first. It is read from this machine's interfaces, and nothing is sent."""
    if not ipaddress.ip_address(listening.host).is_unspecified:
        return [listening]
    import ifaddr

    own = [ipaddress.IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    outward = sorted(
        (ip for ip in own if not ip.is_loopback), key=lambda ip: (ip.is_link_local, not str(ip).startswith("192.168."))
    )
    return [Address(str(ip), listening.port) for ip in outward] or [Address("127.0.0.1", listening.port)]
