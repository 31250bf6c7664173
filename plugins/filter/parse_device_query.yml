---
DOCUMENTATION:
  name: parse_device_query
  short_description: Read the GPUs from deviceQuery's output
  version_added: 1.0.0
  author: The gpulab.stack maintainers (!UNKNOWN)
  description:
    - Reads the output of the CUDA samples C(deviceQuery) and C(deviceQueryDrv). Of several runs it reads the first.
    - Text of another kind is an error.
  options:
    _input:
      description: >-
        The text, a list of its lines, or the registered result of a command.
        More than 500,000,000 characters is an error. Up to that, the time is linear in the size.
      type: raw
      required: true

EXAMPLES: |
  - name: Run deviceQuery
    ansible.builtin.command: deviceQuery
    register: output
    changed_when: false

  - name: Show the GPUs
    ansible.builtin.debug:
      msg: "{{ (output | gpulab.stack.parse_device_query)['devices'] }}"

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
      driver_version:
        description: The newest CUDA that the driver supports.
        type: str
      runtime_version:
        description: The CUDA that the program was built with.
        type: str
      devices:
        description: >-
          Each GPU's C(index), C(name), C(compute_capability), C(memory_bytes), C(multiprocessors) and C(cuda_cores).
          Its C(properties) hold the other lines as text, by their labels.
        type: list
        elements: dict
