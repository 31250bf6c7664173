---
security_fixes:
  - Passwords that hold ``/``, ``?``, ``#`` or ``@``, conda's ``/t/TOKEN/`` and tokens in a query no longer reach the output,
    plans, reports, lock files, bundles or build logs. Change any that release 1.0 has written to a shared file.
  - Secrets in ``tensorflow_build_bazel_flags`` and ``tensorflow_build_environment`` stay out of the plan and the wheel's
    record. A wheel that was built with one is built once more.
  - A ``gpulab_cache_dir`` that another user of the controller can change is refused, as it decides what root runs on hosts.
  - A token in the path or the query of the driver's repository, or of ``tensorflow_build_repository``, is refused.
    Give it as a login instead.
minor_changes:
  - The controller needs uv 0.13.15 or newer.
  - A bundle that lacks a host's packages says what it holds instead.
  - "``nvidia_driver_file`` may be an address."
bugfixes:
  - A download that keeps advancing is never given up. ``Retry-After`` and status 308 are honoured on every Python.
  - A password works as it was typed, without percent-encoding, also in the environment's proxy.
  - The controller's ``UV_*`` variables no longer change the chosen packages. Those that name an index are still used, with
    a warning, and their choices are remembered apart.
  - A damaged micromamba, source archive, build record or ``chosen.json`` in the controller's cache heals.
  - Runs with different caches no longer lose each other's entries in one lock file. A lock file keeps its link, mode and
    line ends, may be empty, and is not replaced if it is read-only. Merge conflicts and bad edits are refused by name.
  - "``bundle.yml`` no longer overwrites a file that is no bundle."
  - A source build that is started from a git hook no longer checks TensorFlow out into that repository.
  - An administrator's keyrings, source entries and files in ``/var/cache/gpulab-rollback`` are neither replaced nor removed.
