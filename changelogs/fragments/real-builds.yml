---
bugfixes:
  - The plan warns that a CUDA 12.3 or 12.6 of your own may be a release with a faulty ptxas, unless you give its whole version.
  - The plan no longer advises a later CUDA that the TensorFlow does not take, nor adding a source for a version that it would refuse.
