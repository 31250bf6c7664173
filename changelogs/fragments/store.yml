---
minor_changes:
  - The new playbook ``uninstall.yml`` removes all that the collection put on a host.
  - A fix to ``activate``, the import hook or a wrapper reaches installed hosts on the next run, with nothing installed again.
  - "``prune.yml`` cleans up after ``absent``, after failed source builds, and on hosts that only roles set up."
  - "``gpu_facts`` has the options ``checksums``, ``inventory_name`` and ``build_dir``."
security_fixes:
  - Root refuses a prefix of which an ordinary user can change any folder or record, and replaces a part that one can change.
  - The probe no longer runs a compiler as root that an ordinary user could replace.
bugfixes:
  - Removals delete only files, folders and links that the collection can show it made.
  - Removals spare another run's parts, a waiting build's, an idle shell's, and a job's that has yet to import TensorFlow.
    Processes and hosts that cannot be inspected count as users.
  - Hosts of one name on a shared prefix each keep their own record.
  - Packages that were added to an environment by hand are named when it is replaced, and ``prune.yml`` keeps them.
  - A ``gpulab_prefix`` such as ``/var`` or ``/home`` is refused. One that is in use already gets a warning.
  - Damage that keeps a file's size is noticed by ``verify.yml`` and healed by ``site.yml``.
  - A moved or copied prefix is refused as such, and works if a link is left in its old place.
  - The role ``cudnn`` alone verifies its cuDNN with the host's toolkit before it moves a link.
  - "``activate`` no longer runs pyenv's ``deactivate`` program, which ended a script under ``set -e``."
  - NVIDIA's runfile no longer costs an earlier ``/tmp/cuda-installer.log``.
