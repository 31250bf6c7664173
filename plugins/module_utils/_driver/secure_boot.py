# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Whether the kernel wants signed modules, and whether it trusts the key that DKMS signs with."""

from typing import Any, Dict, Tuple

from .._parsers.text import find
from .._probe.files import Files

_EFI_VARIABLES = "/sys/firmware/efi/efivars"
_SHIM_VARIABLES = "/sys/firmware/efi/mok-variables"
_DKMS_KEY = ("/var/lib/dkms/mok.key", "/var/lib/dkms/mok.pub")
_UBUNTU_KEY = ("/var/lib/shim-signed/mok/MOK.priv", "/var/lib/shim-signed/mok/MOK.der")


def probe_secure_boot(files: Files) -> Dict[str, Any]:
    """Read the firmware's variables as mokutil does. A list of keys holds each certificate whole, in DER."""
    key, certificate = _signing_key(files)
    der = files.read_bytes(certificate)
    switched_off_in_shim = _variable(files, "MokSBStateRT").endswith(b"\x01")
    return {
        "enabled": _variable(files, "SecureBoot").endswith(b"\x01") and not switched_off_in_shim,
        "key": key,
        "certificate": certificate,
        "exists": bool(der),
        "key_exists": files.exists(key),
        "enrolled": bool(der) and any(der in _variable(files, name) for name in ("MokListRT*", "db")),
        "requested": bool(der) and der in _variable(files, "MokNew"),
    }


def _variable(files: Files, name: str) -> bytes:
    paths = [*files.glob(_EFI_VARIABLES, name + "-*"), *files.glob(_SHIM_VARIABLES, name)]
    return b"".join(map(files.read_bytes, paths))


def _signing_key(files: Files) -> Tuple[str, str]:
    """Choose as DKMS does: its configuration first, in which the last setting wins, and then its default."""
    paths = ["/etc/dkms/framework.conf", *files.glob("/etc/dkms/framework.conf.d", "*.conf")]
    settings = "\n".join(reversed("\n".join(map(files.read, paths)).splitlines()))
    key, certificate = (
        find(rf"""^\s*{name}=["']?([^"'\s]+)""", settings) for name in ("mok_signing_key", "mok_certificate")
    )
    if key is None and find(r"^ID=\"?(ubuntu)", files.read("/etc/os-release")):
        return _UBUNTU_KEY
    return key or _DKMS_KEY[0], certificate or _DKMS_KEY[1]
