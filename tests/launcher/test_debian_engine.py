"""How the launcher drives apt, shown with a stand-in. CI gets its engine through the real one."""

import pytest

from tests.launcher.checkout import needs_linux

pytestmark = needs_linux


@pytest.fixture
def debian(checkout):
    checkout.borrow_venv("debian")
    checkout.hide_system_programs()
    checkout.variables["SROLLINE_ENGINE_SOURCE"] = "debian"
    return checkout


def add_apt(checkout, *, mirror="file:/our/mirror/", otherwise="exit 0"):
    checkout.add_program("apt-get", f'case "$1" in indextargets) echo {mirror};; *) {otherwise};; esac')


def test_the_machines_own_mirror_is_used_and_a_failure_quotes_apt(debian):
    add_apt(debian, otherwise="echo 'E: the mirror is away'; exit 100")

    result = debian.run("engine")

    assert (result.returncode, result.stdout) == (1, "")
    assert "E: the mirror is away" in result.stderr
    sources = (debian.cache / "downloads/debian/sources.list").read_text()
    assert sources.endswith("debian-archive-keyring.gpg] file:/our/mirror/ forky main\n")


def test_a_machine_with_no_debian_mirror_is_told_so(debian):
    add_apt(debian, mirror="")

    result = debian.run("engine")

    assert result.returncode == 1
    assert "no Debian mirror" in result.stderr


def test_a_package_that_will_not_unpack_is_dropped_and_the_rest_are_kept(debian):
    add_apt(debian)
    debian.add_program("dpkg-deb", 'case "$2" in *damaged.deb) echo "not an archive"; exit 2;; esac')
    archives = debian.cache / "downloads/debian/cache/archives"
    archives.mkdir(parents=True)
    for name in ("damaged.deb", "sound.deb"):
        (archives / name).touch()

    result = debian.run("engine")

    assert result.returncode == 1
    assert "could not unpack damaged.deb" in result.stderr
    assert [package.name for package in archives.glob("*.deb")] == ["sound.deb"]
