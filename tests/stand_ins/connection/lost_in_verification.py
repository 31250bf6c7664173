"""A stand-in for SSH to a host that drops off the network while it is verified, and is back for the next task."""

from ansible.errors import AnsibleConnectionFailure
from ansible.plugins.connection.local import Connection as LocalConnection

DOCUMENTATION = """
name: lost_in_verification
short_description: The local connection, but for the module gpulab.stack.verify
description: See the short description.
extends_documentation_fragment: [connection_pipelining]
"""


class Connection(LocalConnection):
    def exec_command(self, cmd, in_data=None, sudoable=True):
        if "AnsiballZ_verify" in cmd or b"gpulab.stack.plugins.modules.verify" in (in_data or b""):
            raise AnsibleConnectionFailure("Connection to the stand-in host closed.")
        return super().exec_command(cmd, in_data, sudoable)
