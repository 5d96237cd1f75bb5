"""This computer's addresses, and which network each belongs to."""

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from campaign_manager.journal.records import Record

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
_KINDS = {_Type.Wifi: "Wi-Fi", _Type.Ethernet: "Cable"}
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "utun", "wg")


class Network(Record):
    address: str
    kind: str
    name: str


def networks() -> list[Network]:
    """The likeliest to reach the players' phones comes first."""
    found = []
    for each in QNetworkInterface.allInterfaces():
        if each.flags() & _Flag.IsRunning and not each.flags() & _Flag.IsLoopBack:
            name = each.humanReadableName()
            kind = "Virtual" if name.lower().startswith(_VIRTUAL) else _KINDS.get(each.type(), "Other")
            found += [
                Network(address.toString(), kind, name)
                for address in (entry.ip() for entry in each.addressEntries())
                if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
                if not address.isLinkLocal()
            ]
    return sorted(found, key=lambda network: ("Wi-Fi", "Cable", "Other", "Virtual").index(network.kind))
