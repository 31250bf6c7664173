#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: package_export
short_description: Download the packages of a transaction (for the collection's own roles)
version_added: 1.0.0
description:
  - Serves the playbook C(gpulab.stack.bundle). Its options may change in any release.
  - Plans the transaction as M(gpulab.stack.package_transaction) would on a host with no package at all, so that every
    dependency is included. The package manager checks each download.
  - Writes them as a repository in one tar file.
  - Installs nothing, and takes back any source entry that it adds. With dnf it needs C(createrepo_c).
author: The gpulab.stack maintainers (!UNKNOWN)
extends_documentation_fragment:
  - gpulab.stack._attributes
  - gpulab.stack._packages
attributes:
  check_mode:
    support: none
  diff_mode:
    support: none
"""

EXAMPLES = r"""
- name: Download DKMS and all that it depends on
  gpulab.stack.package_export:
    transaction:
      present: [dkms]
"""

RETURN = r"""
path:
  description: The tar file, which anyone can read. It is alone in a directory that the caller should remove.
  returned: success
  type: str
sha256:
  description: Its checksum.
  returned: success
  type: str
"""

import os
import shutil
import tempfile

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._files import sha256_of
from ..module_utils._packages.model import Failure
from ..module_utils._packages.offline import pack
from ..module_utils._packages.options import PACKAGE_OPTIONS, open_manager, request_from
from ..module_utils._packages.transaction import Transaction


def export(module: AnsibleModule, archive: str) -> None:
    with open_manager(module.params, pretend=False) as manager:
        manager.assume_bare_host()
        transaction = Transaction(manager, request_from(module.params["transaction"]))
        try:
            transaction.plan()
            with tempfile.TemporaryDirectory(dir=os.path.dirname(archive)) as directory:
                transaction.export(directory)
                pack(directory, archive)
        finally:
            transaction.roll_back()


def main() -> None:
    module = AnsibleModule(PACKAGE_OPTIONS)
    directory = tempfile.mkdtemp(prefix="gpulab-export-", dir="/var/tmp")
    os.chmod(directory, 0o755)  # The login user, who fetches the file, may not be root.
    archive = os.path.join(directory, "packages.tar")
    try:
        export(module, archive)
    except (Failure, OSError) as error:
        shutil.rmtree(directory)
        module.fail_json(msg=str(error))
    module.exit_json(changed=False, path=archive, sha256=sha256_of(archive))


if __name__ == "__main__":
    main()
