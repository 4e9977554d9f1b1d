"""The private networks that this laptop is on."""

import socket
from ipaddress import IPv4Address, IPv4Network

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

THIS_LAPTOP = "127.0.0.1"
_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


def is_private(host: str) -> bool:
    return host == THIS_LAPTOP or any(IPv4Address(host) in network for network in _PRIVATE)


def networks() -> list[tuple[str, str]]:
    """This laptop's address on each, and the system's name for it. The likeliest comes first."""
    found = []
    for each in QNetworkInterface.allInterfaces():
        flags = each.flags()
        if flags & _Flag.IsRunning and not flags & (_Flag.IsLoopBack | _Flag.IsPointToPoint):
            for ip in (entry.ip() for entry in each.addressEntries()):
                is_v4 = ip.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
                if is_v4 and is_private(host := ip.toString()):
                    order = each.type() != _Type.Wifi, IPv4Address(host) not in _PRIVATE[0]
                    found.append((order, host, each.humanReadableName()))
    return [(host, name) for _, host, name in sorted(found)]


def is_ours(host: str) -> bool:
    """Whether the laptop still has this address."""
    with socket.socket() as trial:
        try:
            trial.bind((host, 0))
        except OSError:
            return False
    return True
