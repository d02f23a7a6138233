"""Django insists on the system's file for the site's time zone, which may lack the old names."""

from importlib.resources import files
from pathlib import Path

FOLDER = Path("/usr/share/zoneinfo")


def name_on_this_system(zone: str) -> str | None:
    """US/Eastern becomes America/New_York where only that is installed."""
    if not FOLDER.exists() or (FOLDER / zone).exists():
        return zone
    for line in files("tzdata.zoneinfo").joinpath("tzdata.zi").read_text().splitlines():
        match line.split():
            case ["L", target, alias] if alias == zone and (FOLDER / target).exists():
                return target
    return None
