---
DOCUMENTATION:
  name: parse_nvcc
  short_description: Read the version from nvcc's output
  version_added: 1.0.0
  author: The gpulab.stack maintainers (!UNKNOWN)
  description:
    - Reads the output of C(nvcc --version).
    - Text of another kind is an error.
  options:
    _input:
      description: >-
        The text, a list of its lines, or the registered result of a command.
        More than 500,000,000 characters is an error. Up to that, the time is linear in the size.
      type: raw
      required: true

EXAMPLES: |
  - name: Run nvcc
    ansible.builtin.command: nvcc --version
    register: output
    changed_when: false

  - name: Show the CUDA release
    ansible.builtin.debug:
      msg: "{{ (output | gpulab.stack.parse_nvcc)['release'] }}"

RETURN:
  _value:
    description: The values. One that the text lacks is null.
    type: dict
    contains:
      release:
        description: The CUDA release, such as V(9.0).
        type: str
      version:
        description: The compiler's full version, such as V(9.0.176).
        type: str
