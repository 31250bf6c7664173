"""The catalog says of each published wheel what the wheel itself says."""

import pytest
from harness.common import CACHE
from packaging.version import Version
from support.resolving import CATALOG
from support.wheel_limits import disagreements
from support.wheel_summary import summary_of

# The releases before 0.12 were never on the package index.
SERIES = [list(row["releases"]) for row in CATALOG.table("tensorflow").values() if "package" in row][::-1]
RELEASES = [release for releases in SERIES for release in releases]


def pytest_generate_tests(metafunc):
    if "opened" in metafunc.fixturenames:
        newest = [max(releases, key=Version) for releases in SERIES]
        metafunc.parametrize("opened", RELEASES if metafunc.config.getoption("every_release") else newest)


def for_linux(index, package, version):
    return [wheel for wheel in index.wheels(package, version) if wheel.glibc]


def by_python(index, release):
    return sorted(for_linux(index, CATALOG.tensorflow(release)["package"], release), key=lambda w: Version(w.python))


def test_a_tensorflow_row_agrees_with_its_wheel(opened, index):
    wheel = by_python(index, opened)[-1]
    found = disagreements(opened, CATALOG, wheel, summary_of(wheel, CACHE / "wheels"))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("release", RELEASES)
def test_a_release_has_wheels_for_the_pythons_of_its_row(release, index):
    wheels = by_python(index, release)
    assert CATALOG.tensorflow(release)["releases"][release] == [wheels[0].python, wheels[-1].python]


@pytest.mark.parametrize("offer", CATALOG.offers("pypi", "cudnn"), ids=lambda offer: offer["packages"][0])
def test_a_cudnn_row_has_the_glibc_of_its_wheel(offer, index):
    oldest = CATALOG.section("installers")["glibc_levels"][-1]
    listed = offer.get("min_glibc") or CATALOG.cudnn(offer["version"]).get("min_glibc", oldest)
    tagged = min((wheel.glibc for wheel in for_linux(index, *offer["packages"][0].split("=="))), key=Version)
    assert listed == max(tagged, oldest, key=Version)
