from importlib.metadata import distributions
from pathlib import Path

from packaging.specifiers import SpecifierSet

LOCK = (Path(__file__).parents[1] / "requirements.lock").read_text("utf-8").lower()
DEBIAN_12 = "3.11.2"


def test_every_locked_package_installs_on_the_python_of_debian_12():
    needs = {
        each.name: each.metadata.get("Requires-Python", "")
        for each in distributions()
        if f"\n{each.name.lower().replace('_', '-')}==" in LOCK
    }
    assert len(needs) > 30
    assert [name for name, pythons in needs.items() if DEBIAN_12 not in SpecifierSet(pythons)] == []
