---
minor_changes:
  - A GPU that is full or held in exclusive mode is reported as busy, with its holder, and is left alone. The host is ``ok``
    with a warning if another GPU was checked, and otherwise ``deferred``, which does not fail ``verify.yml``.
  - The report has the keys ``same_as``, ``verification.busy`` and ``verification.deferred``, and the metric
    ``gpulab_host_busy_gpus``.
  - Verification numbers GPUs as ``nvidia-smi`` does, also where ``tf_verify_visible_gpus`` is set.
  - The collection's tasks keep SSH alive unless you have chosen a ``ServerAliveInterval``, so a silent host ends as
    ``unreachable``.
  - The playbooks always use the ``linear`` strategy. Under ``free`` the report was written before the slower hosts had finished.
bugfixes:
  - A full home folder of the login user is no longer reported as ``unreachable``, and no longer keeps a verification from
    being recorded or forgotten.
  - Two inventory names for one host are seen to once, or are refused where each would undo the other's work.
  - The report lists as changes only the steps that took effect, and as stacks only those that are installed.
  - A host whose planning or last probe broke off is in the report, as ``failed``.
  - "``prune.yml`` says what became of each host, and fails for one that was lost or whose removals did not take effect."
  - A report or the metrics no longer replace a file that the collection did not write.
  - "``verify.yml``, ``report.yml`` and the role ``tf_verify`` call a damaged stack failed even if every check passes."
security_fixes:
  - As root, verification, ``doctor.yml`` and the search for a host's Python no longer run, as root, a program that an ordinary
    user could alter.
