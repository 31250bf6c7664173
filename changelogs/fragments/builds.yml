---
minor_changes:
  - "``gpulab_ca_file`` reaches Bazel, and the pip and git that it runs."
  - The plan refuses a source build with clang for a Blackwell GPU, or with a CUDA that the tree cannot download.
  - Seven more causes of failed builds are diagnosed.
bugfixes:
  - Source builds of TensorFlow 2.18 and later with gcc hand CUDA files to nvcc, work with gcc 12, and ask for a CUDA and a
    cuDNN that the tree lists.
  - The first step of a source build no longer fails with clang 17 and 18.
  - Source builds with conda-forge's gcc no longer fail for want of ``cc1plus``, nor those of TensorFlow 1 with undeclared inclusions.
  - Source builds find ``ar`` and ``patchelf`` on a host with no compiler of its own, and known faults of the trees of 2.11 to
    2.20 are repaired.
  - A wheel that is built from source has machine code for its newest GPU in all its kernels. A wheel that was built before is kept.
  - The role ``tensorflow_build``, run alone, installs the Bazel that it builds with.
