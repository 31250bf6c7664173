---
minor_changes:
  - A profile has ``activate.csh`` and ``activate.fish``, which set what ``activate`` sets.
  - "``cuda_toolkit_tools`` adds cuda-gdb, compute-sanitizer, ncu or nvprof to a CUDA from conda-forge."
  - A full toolkit from conda-forge has ``nvml.h`` and NVTX. With a lock file or a bundle of release 1.0 they are left out,
    with the warning ``headers_omitted``.
bugfixes:
  - A profile's ``nvcc`` finds its cuDNN, and the programs that it links run with no ``LD_LIBRARY_PATH``.
  - "``nvcc`` compiles a file that includes ``immintrin.h`` with CUDA 12.0 to 12.6 and gcc 12 or 13."
  - CMake projects and custom ops build after ``activate``, with no further paths.
  - "``activate`` leaves ``LD_LIBRARY_PATH`` alone in a profile that has NVIDIA's wheels, where it broke JAX."
