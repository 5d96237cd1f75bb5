"""This computer's addresses, and which network each belongs to."""

from campaign_manager.journal.records import Record

_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "wg",
)
_WIFI, _CABLE, _OTHER, _NOT_REAL = "Wi-Fi", "Cable", "Other", "Virtual"


class Network(Record):
    address: str
    kind: str
    name: str


def networks() -> list[Network]:
    """The likeliest to reach the players' phones comes first."""
    from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

    flag, types = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    kinds, found = {types.Wifi: _WIFI, types.Ethernet: _CABLE}, []
    for each in QNetworkInterface.allInterfaces():
        if each.flags() & flag.IsRunning and not each.flags() & flag.IsLoopBack:
            name = each.humanReadableName()
            kind = _NOT_REAL if name.lower().startswith(_VIRTUAL) else kinds.get(each.type(), _OTHER)
            found += [
                Network(address.toString(), kind, name)
                for address in (entry.ip() for entry in each.addressEntries())
                if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
                if not address.isLinkLocal()
            ]
    return sorted(found, key=lambda network: (_WIFI, _CABLE, _OTHER, _NOT_REAL).index(network.kind))
