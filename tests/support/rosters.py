"""Made-up BattleScribe rosters."""

import io
import zipfile


def _selections(parts):
    return f"<selections>{''.join(parts)}</selections>"


def costs(points, name="pts"):
    return f'<costs><cost name=" PL" value="7"/><cost name="{name}" value="{points}"/></costs>'


def unit(name, points, *parts):
    return f'<selection name="{name}" type="unit">{costs(points)}{_selections(parts)}</selection>'


def force(*units, inner=""):
    return f'<force catalogueName="Moles">{_selections(units)}<forces>{inner}</forces></force>'


def roster(total, *forces, name="pts"):
    space = "http://www.battlescribe.net/schema/rosterSchema"
    inside = f"{costs(total, name)}<forces>{''.join(forces)}</forces>"
    return f'<roster name="Diggers" xmlns="{space}">{inside}</roster>'.encode()


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Diggers.ros", data)
    return packed.getvalue()
