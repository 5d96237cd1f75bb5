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


class Network(Record):
    address: str
    kind: str
    name: str


def networks() -> list[Network]:
    """The likeliest to reach the players' phones comes first."""
    from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

    flag, types = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    kinds, found = {types.Wifi: "Wi-Fi", types.Ethernet: "Cable"}, []
    for each in QNetworkInterface.allInterfaces():
        if each.flags() & flag.IsRunning and not each.flags() & flag.IsLoopBack:
            name = each.humanReadableName()
            kind = "Virtual" if name.lower().startswith(_VIRTUAL) else kinds.get(each.type(), "Other")
            found += [
                Network(address.toString(), kind, name)
                for address in (entry.ip() for entry in each.addressEntries())
                if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
                if not address.isLinkLocal()
            ]
    return sorted(found, key=lambda network: ("Wi-Fi", "Cable", "Other", "Virtual").index(network.kind))
