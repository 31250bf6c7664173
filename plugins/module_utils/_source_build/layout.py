# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What a build puts in its workspace. Every probe reads this, so it stands apart from the code that builds."""

import os
import shutil
import stat

from .._files import remove_if_empty

DOWNLOADER_CONFIG = "downloader.config"
KEPT = "kept"  # in the workspace of a build that ended well
HEADERS = "include"
PEM, KEY_STORE = "certificates.pem", "certificates.jks"
FOLDERS = ("source", "bazel", "home", "tmp", "stubs", "bin", HEADERS)
_FURNITURE = (*FOLDERS, "configured", KEPT, DOWNLOADER_CONFIG, PEM, KEY_STORE)


def remove_workspace(folder: str) -> None:
    """What a person has put beside the build's own files stays."""
    for name in _FURNITURE:
        remove_tree(os.path.join(folder, name))
    remove_if_empty(folder)


def remove_tree(folder: str) -> None:
    """Bazel makes its output folders read-only."""
    if os.path.islink(folder) or os.path.isfile(folder):
        os.unlink(folder)
    elif os.path.lexists(folder):
        for parent, folders, _files in os.walk(folder):
            for path in (os.path.join(parent, name) for name in folders):
                if not os.path.islink(path):
                    os.chmod(path, stat.S_IRWXU)
        shutil.rmtree(folder)
