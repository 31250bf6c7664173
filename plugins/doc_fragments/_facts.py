# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Documentation that the facts modules share."""


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  timeout:
    description: Seconds to wait for each program. One that takes longer is stopped, and reported as broken.
    type: float
    default: 30
attributes:
  facts:
    description: Returns C(ansible_facts), which become facts of the host.
    support: full
  platform:
    description: The systems that it can run on.
    support: N/A
    platforms: posix
"""
