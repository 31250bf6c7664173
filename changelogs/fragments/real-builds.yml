---
minor_changes:
  - "``TF_NEED_CUDA: 0`` in ``tensorflow_build_environment`` builds a wheel for the CPU."
  - The plan refuses Bazel 0.10 and later for TensorFlow 0.9 to 1.5, and 0.17 and later for 0.8. Those trees do not load with them.
  - The plan warns that TensorFlow 0.8 to 0.10 need the builder's zlib, and that 0.8 cannot pack its wheel with Bazel 0.2.3.
bugfixes:
  - The environment of ``tf-1.9`` installs, although TensorFlow holds it to an old setuptools.
  - Source builds with Python 3.8 or older and conda-forge's compilers no longer fail for want of ``crypt.h``.
  - Source builds of TensorFlow 0.8 to 0.10 declare the toolkit's headers, and define the macro that CUDA 7.5 needs on Ubuntu 16.04.
  - Source builds up to TensorFlow 1.13 need no Python in ``/usr/bin``.
  - The playbook shows the count of actions of the oldest Bazels too.
  - A finished build's workspace is removed when ``gpulab_ca_file`` is set.
  - The plan warns that a CUDA 12.3 or 12.6 of your own may be a release with a faulty ptxas, unless you give its whole version.
  - The plan no longer advises a later CUDA that the TensorFlow does not take, nor adding a source for a version that it would refuse.
