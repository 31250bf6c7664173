---
# The tasks that follow take the result as a variable of their own. As a fact, it would outrank the user's in later plays.
- name: Choose SSH's arguments so that a silent host is noticed
  gpulab.stack.keep_alive:
  register: __gpulab_ssh
  no_log: true  # A ProxyCommand may hold a password.
