---
# One row for each CUDA series. docs/catalog.md describes the keys.
# unreadable_headers is from compiling immintrin.h with conda-forge's nvcc and gcc. 12.3 follows 12.2, and 12.5 follows 12.4.
sources:
  release_notes: >-
    The driver tables of https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/, read in a third-party copy. Where
    they lack a release, the driver in its runfile or its cuda-compat package.
  targets: github.com/JuliaGPU/CUDA.jl CUDACore/src/compatibility.jl @fd1008df7a, and @18ccf31f2e for the PTX versions
  spack: github.com/spack/spack-packages repos/spack_repo/builtin, build_systems/cuda.py and packages/cuda @1e8cf059e3
  host_config: include/crt/host_config.h of the package nvidia-cuda-crt
  libraries: The file names in NVIDIA's packages, and in what TensorFlow reports as missing
cuda:
  - series: "7.5"
    releases: {"7.5.18": "352.31"}
    ptx: "4.3"
    gcc: [null, "4.9"]
    wheel_toolkit: runtime
    headers_clash_glibc: "2.41"
    capabilities: ["2.0", "2.1", "3.0", "3.2", "3.5", "3.7", "5.0", "5.2", "5.3"]
    libraries: [libcudart.so.7.5, libcublas.so.7.5, libcufft.so.7.5, libcurand.so.7.5, libcusolver.so.7.5, libcusparse.so.7.5]
    cites: &cites_of_7_5 [release_notes, targets, spack, libraries]
  - series: "8.0"
    releases: {"8.0.44": "367.48", "8.0.61": "375.26"}
    ptx: "5.0"
    gcc: [null, "5"]
    wheel_toolkit: runtime
    max_clang: "3.9"
    headers_clash_glibc: "2.41"
    capabilities: ["2.0", "2.1", "3.0", "3.2", "3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2"]
    libraries: [libcudart.so.8.0, libcublas.so.8.0, libcufft.so.8.0, libcurand.so.8.0, libcusolver.so.8.0, libcusparse.so.8.0]
    cites: *cites_of_7_5
  - series: "9.0"
    releases: {"9.0.176": "384.81"}
    ptx: "6.0"
    gcc: [null, "6"]
    wheel_toolkit: runtime
    max_clang: "3.9"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_9_0 ["3.0", "3.2", "3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0"]
    libraries: [libcudart.so.9.0, libcublas.so.9.0, libcufft.so.9.0, libcurand.so.9.0, libcusolver.so.9.0, libcusparse.so.9.0]
    cites: *cites_of_7_5
  - series: "9.1"
    releases: {"9.1.85": "390.46"}
    ptx: "6.1"
    gcc: [null, "6"]
    wheel_toolkit: runtime
    max_clang: "4.0"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_9_0
    libraries: [libcudart.so.9.1, libcublas.so.9.1, libcufft.so.9.1, libcurand.so.9.1, libcusolver.so.9.1, libcusparse.so.9.1]
    cites: *cites_of_7_5
  - series: "9.2"
    releases: {"9.2.88": "396.26", "9.2.148": "396.37"}
    ptx: "6.2"
    gcc: [null, "7"]
    wheel_toolkit: runtime
    max_clang: "5.0"
    headers_clash_glibc: "2.41"
    capabilities: ["3.0", "3.2", "3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2"]
    libraries: [libcudart.so.9.2, libcublas.so.9.2, libcufft.so.9.2, libcurand.so.9.2, libcusolver.so.9.2, libcusparse.so.9.2]
    cites: *cites_of_7_5
  - series: "10.0"
    releases: {"10.0.130": "410.48"}
    ptx: "6.3"
    gcc: [null, "7"]
    wheel_toolkit: runtime
    max_clang: "6.0"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_10_0 ["3.0", "3.2", "3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5"]
    libraries: [libcudart.so.10.0, libcublas.so.10.0, libcufft.so.10.0, libcurand.so.10.0, libcusolver.so.10.0, libcusparse.so.10.0]
    cites: *cites_of_7_5
  - series: "10.1"
    releases: {"10.1.243": "418.39"}
    ptx: "6.4"
    gcc: [null, "8"]
    wheel_toolkit: runtime
    max_clang: "8.0"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_10_0
    # cuBLAS 10.1 and 10.2 need cuBLASLt, and have no run path to find it by.
    libraries: [libcudart.so.10.1, libcublasLt.so.10, libcublas.so.10, libcufft.so.10, libcurand.so.10, libcusolver.so.10, libcusparse.so.10]
    cites: *cites_of_7_5
  - series: "10.2"
    releases: {"10.2.89": "440.33"}
    ptx: "6.5"
    gcc: [null, "8"]
    wheel_toolkit: runtime
    max_clang: "8"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_10_0
    libraries: [libcudart.so.10.2, libcublasLt.so.10, libcublas.so.10, libcufft.so.10, libcurand.so.10, libcusolver.so.10, libcusparse.so.10]
    cites: *cites_of_7_5
  - series: "11.0"
    releases: {"11.0.2": "450.51.05", "11.0.3": "450.51.06"}
    min_driver: "450.80.02"
    ptx: "7.0"
    gcc: ["5", "9"]
    wheel_toolkit: runtime
    max_clang: "9"
    headers_clash_glibc: "2.41"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0"]
    libraries: [libcudart.so.11.0, libcublas.so.11, libcublasLt.so.11, libcufft.so.10, libcurand.so.10, libcusolver.so.10, libcusparse.so.11]
    cites: *cites_of_7_5
  - series: "11.1"
    releases: {"11.1.0": "455.23", "11.1.1": "455.32"}
    min_driver: "450.80.02"
    ptx: "7.1"
    gcc: ["5", "10"]
    default_gcc: "9"
    wheel_toolkit: runtime
    max_clang: "11"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_11_1 ["3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6"]
    libraries: &libraries_of_11_1 [libcudart.so.11.0, libcublas.so.11, libcublasLt.so.11, libcufft.so.10, libcurand.so.10, libcusolver.so.11, libcusparse.so.11]
    cites: *cites_of_7_5
  - series: "11.2"
    releases: {"11.2.0": "460.27.03", "11.2.1": "460.32.03", "11.2.2": "460.32.03"}
    min_driver: "450.80.02"
    ptx: "7.2"
    gcc: ["5", "10"]
    default_gcc: "9"
    wheel_toolkit: runtime
    max_clang: "11"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_11_1
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.3"
    releases: {"11.3.0": "465.19.01", "11.3.1": "465.19.01"}
    min_driver: "450.80.02"
    ptx: "7.3"
    gcc: ["5", "10"]
    default_gcc: "9"
    wheel_toolkit: runtime
    max_clang: "11"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_11_1
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.4"
    releases: {"11.4.0": "470.42.01", "11.4.1": "470.57.02", "11.4.2": "470.57.02", "11.4.3": "470.82.01", "11.4.4": "470.82.01"}
    min_driver: "450.80.02"
    ptx: "7.4"
    gcc: ["6", "11"]
    release_gcc: {"11.4.0": ["6", "10"]}
    default_gcc: "9"
    wheel_toolkit: runtime
    max_clang: "12"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_11_4 ["3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6", "8.7"]
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.5"
    releases: {"11.5.0": "495.29.05", "11.5.1": "495.29.05", "11.5.2": "495.29.05"}
    min_driver: "450.80.02"
    ptx: "7.5"
    gcc: ["6", "11"]
    default_gcc: "9"
    wheel_toolkit: runtime
    max_clang: "12"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_11_4
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.6"
    releases: {"11.6.0": "510.39.01", "11.6.1": "510.47.03", "11.6.2": "510.47.03"}
    min_driver: "450.80.02"
    ptx: "7.6"
    gcc: ["6", "11"]
    wheel_toolkit: runtime
    max_clang: "13"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_11_4
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.7"
    releases: {"11.7.0": "515.43.04", "11.7.1": "515.48.07"}
    min_driver: "450.80.02"
    ptx: "7.7"
    gcc: ["6", "11"]
    wheel_toolkit: runtime
    max_clang: "13"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_11_4
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "11.8"
    releases: {"11.8.0": "520.61.05"}
    min_driver: "450.80.02"
    ptx: "7.8"
    gcc: ["6", "11"]
    wheel_toolkit: runtime
    max_clang: "14"
    headers_clash_glibc: "2.41"
    capabilities: ["3.5", "3.7", "5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6", "8.7", "8.9", "9.0"]
    libraries: *libraries_of_11_1
    cites: *cites_of_7_5
  - series: "12.0"
    releases: {"12.0.0": "525.60.13", "12.0.1": "525.85.12"}
    min_driver: "525.60.13"
    ptx: "8.0"
    gcc: ["6", "12"]
    unreadable_headers: {"12": [amxtileintrin.h]}
    max_clang: "14"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_12_0 ["5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6", "8.7", "8.9", "9.0"]
    libraries: &libraries_of_12_0 [libcudart.so.12, libcublas.so.12, libcublasLt.so.12, libcufft.so.11, libcurand.so.10, libcusolver.so.11, libcusparse.so.12]
    cites: *cites_of_7_5
  - series: "12.1"
    releases: {"12.1.0": "530.30.02", "12.1.1": "530.30.02"}
    min_driver: "525.60.13"
    ptx: "8.1"
    gcc: ["6", "12"]
    unreadable_headers: {"12": [amxtileintrin.h]}
    max_clang: "15"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.2"
    releases: {"12.2.0": "535.54.03", "12.2.1": "535.86.09", "12.2.2": "535.104.05"}
    min_driver: "525.60.13"
    ptx: "8.2"
    gcc: ["6", "12"]
    unreadable_headers: {"12": [amxtileintrin.h, avx512bf16intrin.h, avx512bf16vlintrin.h]}
    max_clang: "16"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.3"
    releases: {"12.3.0": "545.23.06", "12.3.1": "545.23.08", "12.3.2": "545.23.08"}
    min_driver: "525.60.13"
    ptx: "8.3"
    gcc: ["6", "12"]
    unreadable_headers: {"12": [amxtileintrin.h, avx512bf16intrin.h, avx512bf16vlintrin.h]}
    max_clang: "16"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.4"
    releases: {"12.4.0": "550.54.14", "12.4.1": "550.54.15"}
    min_driver: "525.60.13"
    ptx: "8.4"
    gcc: ["6", "13"]
    unreadable_headers: {"12": [amxtileintrin.h, avx512bf16intrin.h, avx512bf16vlintrin.h], "13": [amxtileintrin.h]}
    max_clang: "17"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.5"
    releases: {"12.5.0": "555.42.02", "12.5.1": "555.42.06"}
    min_driver: "525.60.13"
    ptx: "8.5"
    gcc: ["6", "13"]
    unreadable_headers: {"12": [amxtileintrin.h, avx512bf16intrin.h, avx512bf16vlintrin.h], "13": [amxtileintrin.h]}
    max_clang: "17"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.6"
    releases: {"12.6.0": "560.28.03", "12.6.1": "560.35.03", "12.6.2": "560.35.03", "12.6.3": "560.35.05"}
    min_driver: "525.60.13"
    ptx: "8.5"
    gcc: ["6", "13"]
    unreadable_headers: {"12": [avx512bf16intrin.h, avx512bf16vlintrin.h]}
    max_clang: "18"
    headers_clash_glibc: "2.41"
    capabilities: *capabilities_of_12_0
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.8"
    releases: {"12.8.0": "570.26", "12.8.1": "570.124.06"}
    min_driver: "525.60.13"
    ptx: "8.7"
    gcc: ["6", "14"]
    max_clang: "19"
    min_glibc: "2.27"
    headers_clash_glibc: "2.41"
    capabilities: ["5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6", "8.7", "8.9", "9.0", "10.0", "10.1", "12.0"]
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "12.9"
    releases: {"12.9.0": "575.51.03", "12.9.1": "575.57.08"}
    min_driver: "525.60.13"
    ptx: "8.8"
    gcc: ["6", "14"]
    max_clang: "19"
    min_glibc: "2.27"
    headers_clash_glibc: "2.41"
    capabilities: ["5.0", "5.2", "5.3", "6.0", "6.1", "6.2", "7.0", "7.2", "7.5", "8.0", "8.6", "8.7", "8.9", "9.0", "10.0", "10.1", "10.3", "12.0", "12.1"]
    libraries: *libraries_of_12_0
    cites: *cites_of_7_5
  - series: "13.0"
    releases: {"13.0.0": "580.65.06", "13.0.1": "580.82.07", "13.0.2": "580.95.05"}
    min_driver: "580"
    ptx: "9.0"
    gcc: ["6", "15"]
    max_clang: "20"
    min_glibc: "2.27"
    headers_clash_glibc: "2.41"
    capabilities: &capabilities_of_13_0 ["7.5", "8.0", "8.6", "8.7", "8.8", "8.9", "9.0", "10.0", "10.3", "11.0", "12.0", "12.1"]
    libraries: &libraries_of_13_0 [libcudart.so.13, libcublas.so.13, libcublasLt.so.13, libcufft.so.12, libcurand.so.10, libcusolver.so.12, libcusparse.so.12]
    cites: &cites_of_13_0 [release_notes, targets, host_config, libraries]
  - series: "13.1"
    releases: {"13.1.0": "590.44.01", "13.1.1": "590.48.01", "13.1.2": "590.48.01"}
    min_driver: "580"
    ptx: "9.1"
    gcc: ["6", "15"]
    max_clang: "21"
    min_glibc: "2.27"
    capabilities: *capabilities_of_13_0
    libraries: *libraries_of_13_0
    cites: *cites_of_13_0
  - series: "13.2"
    releases: {"13.2.0": "595.45.04", "13.2.1": "595.58.03", "13.2.2": "595.71.05"}
    min_driver: "580"
    ptx: "9.2"
    gcc: ["6", "15"]
    max_clang: "21"
    min_glibc: "2.27"
    capabilities: *capabilities_of_13_0
    libraries: *libraries_of_13_0
    cites: *cites_of_13_0
  - series: "13.3"
    releases: {"13.3.0": "610.43.02", "13.3.1": "610.43.02"}
    min_driver: "580"
    ptx: "9.3"
    gcc: ["6", "15"]
    max_clang: "21"
    min_glibc: "2.27"
    capabilities: *capabilities_of_13_0
    libraries: *libraries_of_13_0
    cites: *cites_of_13_0
  - series: "13.4"
    releases: {"13.4.1": "615.71.09", "13.4.2": "615.71.09"}
    min_driver: "580"
    ptx: "9.4"
    gcc: ["6", "16"]
    max_clang: "22"
    min_glibc: "2.27"
    capabilities: &capabilities_of_13_4 ["7.5", "8.0", "8.6", "8.7", "8.8", "8.9", "9.0", "10.0", "10.3", "10.7", "11.0", "12.0", "12.1"]
    libraries: *libraries_of_13_0
    cites: *cites_of_13_0
  - series: "13.5"
    releases: {"13.5.0": "620.70.06"}
    min_driver: "580"
    gcc: ["6", "16"]
    max_clang: "22"
    min_glibc: "2.27"
    capabilities: *capabilities_of_13_4
    libraries: *libraries_of_13_0
    cites: *cites_of_13_0
