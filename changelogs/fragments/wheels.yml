---
minor_changes:
  - RTX 50 and other Blackwell GPUs are accepted for ``tf-2.21`` and ``tf-2.22``, with a warning that their kernels are compiled at first use.
  - "``tf-2.4`` is accepted on an RTX 30 or RTX 40, with a warning."
  - A warning says when the profile's CUDA, 12.0 to 12.6.2, can miscompile XLA's code for a Hopper GPU.
  - A remedy no longer leads to a download with no checksum if another would install, and never says that no profile fits when one does.
bugfixes:
  - >-
    A GPU for which a wheel has only PTX gets a driver that can compile it. An H100 needs 555 for ``tf-2.19`` to ``tf-2.22``,
    545 for ``tf-2.17`` and ``tf-2.18``, and 530 for ``tf-2.15``. An older driver is replaced, or refused in user scope.
    The warning ``driver_older_than_ptx`` is gone.
  - "``tf-2.16`` to ``tf-2.20`` are refused on every Blackwell GPU, which cannot run their element-wise kernels."
  - On glibc 2.17 and 2.27, Python packages and cuDNN are taken from the newest release that has files for the host.
  - "``tf-1.13`` and ``tf-1.14`` are refused below glibc 2.23, where they cannot be imported."
  - The GPUs that the wheels of TensorFlow 1.1 to 1.6 and 1.12.3 run on are corrected.
  - CUDA 12.3.1 is refused for TensorFlow 2.16 and 2.17, and CUDA 11.1 or later for the 2.4 wheel, which cannot use them.
  - Source builds are refused with a Bazel, CUDA or cuDNN that their release cannot be built with.
