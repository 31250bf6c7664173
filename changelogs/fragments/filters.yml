---
minor_changes:
  - >-
    The filters refuse text of more than 500,000,000 characters. ``parse_nvidia_smi`` also refuses more than 1,000,000
    GPUs, or XML with more than 1,000,000 tags.
bugfixes:
  - >-
    The filters take linear time on any text. Runs of carriage returns, as progress bars leave, and some XML took
    quadratic time.
  - The filter ``parse_nvidia_smi`` no longer loses GPUs from XML that is on one line and lists processes.
security_fixes:
  - The evidence that ``diagnose`` gives, and the filters' errors, no longer repeat a password or token from an address.
