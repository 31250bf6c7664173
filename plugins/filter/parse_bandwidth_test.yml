---
DOCUMENTATION:
  name: parse_bandwidth_test
  short_description: Read the copy speeds from bandwidthTest's output
  version_added: 1.0.0
  author: The gpulab.stack maintainers (!UNKNOWN)
  description:
    - Reads the output of the CUDA sample C(bandwidthTest), in any mode, as a table or as CSV.
    - Each speed is that of the largest transfer. A speed in GB/s is multiplied by 1000.
    - Text of another kind is an error.
  options:
    _input:
      description: >-
        The text, a list of its lines, or the registered result of a command.
        More than 500,000,000 characters is an error. Up to that, the time is linear in the size.
      type: raw
      required: true

EXAMPLES: |
  - name: Run bandwidthTest
    ansible.builtin.command: bandwidthTest
    register: output
    changed_when: false

  - name: Show the upload speed
    ansible.builtin.debug:
      msg: "{{ (output | gpulab.stack.parse_bandwidth_test)['host_to_device_mb_s'] }}"

RETURN:
  _value:
    description: The values. One that the text lacks is null.
    type: dict
    contains:
      result:
        description: The program's own verdict, V(PASS) or V(FAIL).
        type: str
      error_code:
        description: The number of the CUDA error.
        type: int
      error:
        description: The CUDA error in words.
        type: str
      host_to_device_mb_s:
        description: MB/s from the host to the GPU.
        type: float
      device_to_host_mb_s:
        description: MB/s from the GPU to the host.
        type: float
      device_to_device_mb_s:
        description: MB/s within the GPU.
        type: float
