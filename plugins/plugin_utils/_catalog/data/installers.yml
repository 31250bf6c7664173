---
# What the installers need beside the packages that an offer names, and where those packages put things.
cites: the contents of conda-forge's packages
micromamba: micromamba=2
# Packages are chosen for the newest of these that the host has, so that like hosts share downloads and lock files.
glibc_levels: ["2.28", "2.27", "2.17"]
# gcc links against this copy of the C library's interface. A later one clashes with the headers of CUDA 13.0 and older.
sysroots: {"2.28": sysroot_linux-64=2.28, "2.27": sysroot_linux-64=2.17, "2.17": sysroot_linux-64=2.17}
gcc_tool_prefix: x86_64-conda-linux-gnu-
gcc_tools: [gcc, g++, cc, c++, cpp, gcov, ar, as, ld, nm, objcopy, objdump, ranlib, strip]
cuda_target: targets/x86_64-linux
cuda_programs: [bin2c, crt, cu++filt, cudafe++, cuobjdump, fatbinary, nvdisasm, nvlink, nvprune, ptxas]
# `builds` are the CUDA series for which conda-forge has the packages, each with the oldest glibc that it takes.
# A series with no build of its own gets the next one of its major version.
cuda_headers:
  - packages: [cuda-nvml-dev]
    builds: {"12.1": "2.17", "12.2": "2.17", "12.4": "2.17", "12.6": "2.17", "12.8": "2.17", "12.9": "2.17",
             "13.1": "2.17", "13.2": "2.17"}
  - packages: [cuda-nvtx, cuda-nvtx-dev]
    builds: {"12.4": "2.17", "12.8": "2.17", "12.9": "2.17", "13.0": "2.17", "13.1": "2.17", "13.2": "2.17"}
# By the program's name. The sizes are those for CUDA 12.6.
cuda_tools:
  cuda-gdb:
    packages: [cuda-gdb]
    builds: {"12.1": "2.17", "12.2": "2.17", "12.4": "2.17", "12.9": "2.28", "13.1": "2.28", "13.2": "2.28"}
    download_mb: 67
    installed_mb: 260
  compute-sanitizer:
    packages: [cuda-sanitizer-api]
    builds: {"12.1": "2.17", "12.2": "2.17", "12.4": "2.17", "12.6": "2.17", "12.8": "2.17", "12.9": "2.28",
             "13.1": "2.28", "13.2": "2.28"}
    download_mb: 17
    installed_mb: 60
  ncu:
    packages: [nsight-compute]
    builds: {"12.1": "2.17", "12.2": "2.17", "12.4": "2.17", "12.6": "2.17", "12.8": "2.17", "12.9": "2.17",
             "13.0": "2.28", "13.1": "2.28", "13.2": "2.28"}
    download_mb: 513
    installed_mb: 1430
  nvprof:
    packages: [cuda-nvprof]
    builds: {"12.1": "2.17", "12.2": "2.17", "12.4": "2.17", "12.6": "2.17", "12.8": "2.17", "12.9": "2.28"}
    download_mb: 12
    installed_mb: 50
# Opened by name from inside other libraries or TensorFlow, where a stack has them.
companion_libraries: [libnvJitLink, libnvrtc, libcupti, libnccl, libcudnn_*]
# TensorFlow needs NCCL only to train on several GPUs, and it is large. The wheels for CUDA 11 and older hold their own.
multi_gpu: {since_cuda: "12.0", packages: [nccl], download_mb: 340, installed_mb: 790}
java: openjdk={version}
python_packages: [pip, uv, libstdcxx]
environment:
  requirements: [pip, setuptools, wheel]
  oldest_for_uv: "3.6"
  # Their source packages need build tools that no environment has.
  only_wheels: [h5py, ml-dtypes, numpy, optree, pillow]
  jupyter_requirements: [ipykernel]
  # tf-2.22 on Python 3.12, the largest.
  download_mb: 750
  installed_mb: 2500
