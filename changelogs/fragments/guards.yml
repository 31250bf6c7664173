---
bugfixes:
  - nvidia_driver - someone else's file at ``nvidia_driver_module_file`` is kept as ``<file>.before-gpulab`` and put back
    afterwards. It used to be overwritten, and later deleted.
  - nvidia_driver - a copy of one of the role's files under another name is no longer deleted, nor is anything else in the
    persistence daemon's drop-in folder.
  - nvidia_driver - ``absent`` no longer removes a lab's own source entry whose name begins with ``gpulab-``. A keyring
    that the collection did not write is neither overwritten nor removed.
  - nvidia_driver - a module signing key whose certificate is missing is no longer overwritten.
  - nvidia_driver - the working folder of a change that was killed is removed by the next change.
  - nvidia_driver - a hold or a setting that did not reach the host is no longer reported as done.
  - cudnn - used alone on a host that has the toolkit, the role verifies a new cuDNN before its link moves.
security_fixes:
  - nvidia_driver - root no longer runs programs from the login user's ``PATH``, imports Python from its working folder,
    or builds with a compiler folder that a loose umask left open. A runfile, a bundle's packages or a record that an
    ordinary user could alter is refused.
