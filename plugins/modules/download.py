#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

DOCUMENTATION = r"""
module: download
short_description: Prepare the controller's cache (for the collection's own roles)
version_added: 1.0.0
description:
  - Chooses the packages for each request, checks that the cache has room, and fetches the files named outright.
    M(gpulab.stack.store_part) fetches the chosen packages, each part's while the host installs the one before.
  - It runs on the controller. Its options and results may change in any release.
author: The gpulab.stack maintainers (!UNKNOWN)
options:
  requests:
    description: The plan's requests for packages.
    type: list
    elements: dict
    required: true
"""

EXAMPLES = r"""
- name: Download
  gpulab.stack.download:
    requests: "{{ __gpulab_plan.work.download }}"
"""
