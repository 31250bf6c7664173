---
# One row for each TensorFlow series. docs/catalog.md describes the keys.
sources:
  tested_table: github.com/tensorflow/docs site/en/install/source.md @7c36502127
  old_tags: >-
    github.com/lukeiwanski/tensorflow, tags v0.8.0 to v1.6.0-rc1. No table covers 0.8 to 0.12, so those rows follow
    the GPU development image of the tag.
  wheels: >-
    The wheels of tensorflow-gpu and tensorflow, which `make catalog` opens. Capabilities marked unverified are those
    of the development image or of a neighbouring release.
  configure: >-
    The Bazel check in configure.py (old_tags; github.com/NVIDIA/tensorflow @v1.15.5;
    https://github.com/tensorflow/tensorflow/issues/33169). Up to 1.12 it has no ceiling, so 1.6 to 1.12 take that of 1.15.
    0.9 to 1.5 compare versions as text, and take Bazel 0.10 for older than their minimum. 0.8 to 0.11 use set(), which
    Bazel 0.17.2 lacks.
  spack: >-
    github.com/spack/spack-packages repos/spack_repo/builtin/packages/py_tensorflow/package.py @1e8cf059e3, and
    @d7b7492b59 for what it has since dropped. CUDA 12 builds from 2.12
    (https://github.com/tensorflow/tensorflow/pull/58867). Up to 2.18 a tree cannot name a capability of three digits
    (github.com/google/tsl @5c5126ef), and 2.14.1 does not compile with the CUB of CUDA 12.8.
  xla: >-
    FindPtxAsExecutable in XLA, which refuses ptxas 12.3.103. That is the one in NVIDIA's redistrib_12.3.1.json, as
    third-party build scripts quote it.
tensorflow:
  - series: "0.8"
    releases: {"0.8.0": ["2.7", "3.4"]}
    cuda: "7.5"
    cudnn: "4"
    bazel: "0.2.1"
    links_driver: true
    capabilities: &capabilities_of_0_8 [compute_35, compute_52]
    pins: &pins_of_0_8 ["protobuf<3.21", "numpy<1.17"]
    build_limits: {bazel: ["0.1.4", "0.16"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    unverified: [capabilities]
    cites: &cites_of_0_8 [old_tags, configure, spack]
  - series: "0.9"
    releases: {"0.9.0": ["2.7", "3.5"]}
    cuda: "7.5"
    cudnn: "4"
    bazel: "0.2.1"
    links_driver: true
    capabilities: *capabilities_of_0_8
    pins: *pins_of_0_8
    build_limits: &limits_of_0_9 {bazel: ["0.2.0", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    unverified: [capabilities]
    cites: *cites_of_0_8
  - series: "0.10"
    releases: {"0.10.0": ["2.7", "3.5"]}
    cuda: "7.5"
    cudnn: "5"
    bazel: "0.3.0"
    links_driver: true
    capabilities: *capabilities_of_0_8
    pins: *pins_of_0_8
    build_limits: *limits_of_0_9
    unverified: [capabilities]
    cites: *cites_of_0_8
  - series: "0.11"
    releases: {"0.11.0": ["2.7", "3.5"]}
    cuda: "8.0"
    cudnn: "5"
    bazel: "0.3.2"
    links_driver: true
    capabilities: &capabilities_of_0_11 [compute_30, compute_35, compute_52]
    pins: *pins_of_0_8
    build_limits: {bazel: ["0.3.0", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    unverified: [capabilities]
    cites: *cites_of_0_8
  - series: "0.12"
    releases: {"0.12.0": ["2.7", "3.5"], "0.12.1": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "5"
    bazel: "0.3.2"
    package: tensorflow-gpu
    min_glibc: "2.17"
    capabilities: *capabilities_of_0_11
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: {bazel: ["0.3.2", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: [old_tags, wheels, configure, spack]
  - series: "1.0"
    releases: {"1.0.0": ["2.7", "3.6"], "1.0.1": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "5.1"
    bazel: "0.4.2"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    capabilities: *capabilities_of_0_11
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: &limits_of_1_0 {bazel: ["0.4.2", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: &cites_of_1_0 [tested_table, wheels, configure, spack]
  - series: "1.1"
    releases: {"1.1.0": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "5.1"
    bazel: "0.4.2"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    links_driver: true
    capabilities: *capabilities_of_0_11
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: *limits_of_1_0
    cites: *cites_of_1_0
  - series: "1.2"
    releases: {"1.2.0": ["2.7", "3.6"], "1.2.1": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "5.1"
    bazel: "0.4.5"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    links_driver: true
    capabilities: *capabilities_of_0_11
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: &limits_of_1_2 {bazel: ["0.4.5", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.3"
    releases: {"1.3.0": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "6"
    bazel: "0.4.5"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    links_driver: true
    capabilities: &capabilities_of_1_3 [compute_30, compute_35, compute_37, compute_52, compute_60, compute_61]
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: *limits_of_1_2
    cites: *cites_of_1_0
  - series: "1.4"
    releases: {"1.4.0": ["2.7", "3.6"], "1.4.1": ["2.7", "3.6"]}
    cuda: "8.0"
    cudnn: "6"
    bazel: "0.5.4"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    links_driver: true
    capabilities: *capabilities_of_1_3
    ptx: "5.0"
    pins: *pins_of_0_8
    build_limits: &limits_of_1_4 {bazel: ["0.5.4", "0.9"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.5"
    releases: {"1.5.0": ["2.7", "3.6"], "1.5.1": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.8.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    links_driver: true
    capabilities: &capabilities_of_1_5 [compute_35, compute_37, compute_52, compute_60, compute_61, compute_70]
    ptx: "6.0"
    pins: *pins_of_0_8
    build_limits: *limits_of_1_4
    cites: *cites_of_1_0
  - series: "1.6"
    releases: {"1.6.0": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.9.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    pins: *pins_of_0_8
    build_limits: {bazel: ["0.5.4", "0.26.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.7"
    releases: {"1.7.0": ["2.7", "3.6"], "1.7.1": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.10.0"  # The tested table's 0.9.0 may be asked for, but a configure of this series refused it.
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    pins: *pins_of_0_8
    build_limits: {bazel: ["0.9.0", "0.26.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.8"
    releases: {"1.8.0": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.10.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    pins: *pins_of_0_8
    build_limits: &limits_of_1_8 {bazel: ["0.10.0", "0.26.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.9"
    releases: {"1.9.0": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.11.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    image_cudnn: "7.1.4"
    pins: *pins_of_0_8
    build_limits: *limits_of_1_8
    cites: *cites_of_1_0
  - series: "1.10"
    releases: {"1.10.0": ["2.7", "3.6"], "1.10.1": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.15.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    image_cudnn: "7.1.4"
    pins: &pins_of_1_10 ["protobuf<3.21", "numpy<1.17", "h5py<3"]
    build_limits: &limits_of_1_10 {bazel: ["0.15.0", "0.26.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.11"
    releases: {"1.11.0": ["2.7", "3.6"]}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.15.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    pins: *pins_of_1_10
    build_limits: *limits_of_1_10
    cites: *cites_of_1_0
  - series: "1.12"
    releases: {"1.12.0": ["2.7", "3.6"], "1.12.2": ["2.7", "3.6"], "1.12.3": ["2.7", "3.6"]}
    release_wheels: {"1.12.3": {capabilities: [compute_37], unverified: []}}
    cuda: "9.0"
    cudnn: "7"
    bazel: "0.15.0"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.17"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.0"
    pins: *pins_of_1_10
    build_limits: *limits_of_1_10
    unverified: [capabilities]
    cites: *cites_of_1_0
  - series: "1.13"
    releases: {"1.13.1": ["2.7", "3.7"], "1.13.2": ["2.7", "3.7"]}
    cuda: "10.0"
    cudnn: "7.4"
    bazel: "0.19.2"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.23"
    avx: true
    links_driver: true
    capabilities: *capabilities_of_1_5
    ptx: "6.3"
    pins: ["protobuf<3.21", "numpy<1.17", "h5py<3", "gast==0.2.2"]
    build_limits: {bazel: ["0.19.0", "0.21.0"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.14"
    releases: {"1.14.0": ["2.7", "3.7"]}
    cuda: "10.0"
    cudnn: "7.4"
    bazel: "0.24.1"
    gcc: "4.8"
    package: tensorflow-gpu
    min_glibc: "2.23"
    avx: true
    capabilities: *capabilities_of_1_5
    ptx: "6.3"
    pins: ["protobuf<3.21", "numpy<1.19", "h5py<3", "gast==0.2.2"]
    build_limits: {bazel: ["0.24.1", "0.25.2"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "1.15"
    releases: {"1.15.0": ["2.7", "3.7"], "1.15.2": ["3.5", "3.7"], "1.15.3": ["3.5", "3.7"], "1.15.4": ["3.5", "3.7"], "1.15.5": ["3.6", "3.7"]}
    cuda: "10.0"
    cudnn: "7.4"
    bazel: "0.26.1"
    gcc: "7"
    package: tensorflow-gpu
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_1_5
    ptx: "6.3"
    pins: &pins_of_1_15 ["protobuf<3.21", "numpy<1.19", "h5py<3"]
    build_limits: &limits_of_1_15 {bazel: ["0.24.1", "0.26.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "2.0"
    releases: {"2.0.0": ["2.7", "3.7"], "2.0.1": ["3.5", "3.7"], "2.0.2": ["3.5", "3.7"], "2.0.3": ["3.5", "3.7"], "2.0.4": ["3.6", "3.7"]}
    cuda: "10.0"
    cudnn: "7.4"
    bazel: "0.26.1"
    gcc: "7"
    package: tensorflow-gpu
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_1_5
    ptx: "6.3"
    pins: *pins_of_1_15
    build_limits: *limits_of_1_15
    cites: *cites_of_1_0
  - series: "2.1"
    releases: {"2.1.0": ["2.7", "3.7"], "2.1.1": ["3.5", "3.7"], "2.1.2": ["3.5", "3.7"], "2.1.3": ["3.6", "3.7"], "2.1.4": ["3.6", "3.7"]}
    cuda: "10.1"
    cudnn: "7.6"
    bazel: "0.27.1"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_1_5
    ptx: "6.4"
    pins: *pins_of_1_15
    build_limits: {bazel: ["0.27.1", "0.29.1"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "2.2"
    releases: {"2.2.0": ["3.5", "3.8"], "2.2.1": ["3.5", "3.8"], "2.2.2": ["3.6", "3.8"], "2.2.3": ["3.6", "3.8"]}
    cuda: "10.1"
    cudnn: "7.6"
    bazel: "2.0.0"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_1_5
    ptx: "6.4"
    pins: *pins_of_1_15
    build_limits: {bazel: ["2.0.0", "2.0.0"], cuda: [null, "10.2"], cudnn: [null, "7"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "2.3"
    releases: {"2.3.0": ["3.5", "3.8"], "2.3.1": ["3.5", "3.8"], "2.3.2": ["3.6", "3.8"], "2.3.3": ["3.6", "3.8"], "2.3.4": ["3.6", "3.8"]}
    cuda: "10.1"
    cudnn: "7.6"
    bazel: "3.1.0"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: [sm_35, sm_37, sm_52, sm_60, sm_61, compute_70]
    ptx: "6.4"
    pins: &pins_of_2_3 ["protobuf<3.21"]
    build_limits: {bazel: ["3.1.0", "3"], cuda: [null, "10.2"], cudnn: [null, "8"], gcc: [null, "12"]}
    cites: *cites_of_1_0
  - series: "2.4"
    releases: {"2.4.0": ["3.6", "3.8"], "2.4.1": ["3.6", "3.8"], "2.4.2": ["3.6", "3.8"], "2.4.3": ["3.6", "3.8"], "2.4.4": ["3.6", "3.8"]}
    cuda: "11.0"
    cudnn: "8.0"
    bazel: "3.1.0"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: &capabilities_of_2_4 [sm_35, sm_50, sm_60, sm_70, sm_75, compute_80]
    ptx: "7.0"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80]
    pins: *pins_of_2_3
    build_limits: {bazel: ["3.1.0", "3"], cuda: [null, "11.4"], cudnn: [null, "8"], gcc: [null, "12"]}
    cites: [tested_table, wheels, configure, spack]
  - series: "2.5"
    releases: {"2.5.0": ["3.6", "3.9"], "2.5.1": ["3.6", "3.9"], "2.5.2": ["3.6", "3.9"], "2.5.3": ["3.7", "3.9"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "3.7.2"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80]
    mlir_ptx: {compute_75: "6.3"}
    pins: *pins_of_2_3
    build_limits: &limits_of_2_5 {bazel: ["3.7.2", "3"], cuda: ["11.2", "11.4"], cudnn: ["8.1", "8"], gcc: [null, "12"]}
    cites: &cites_of_2_5 [tested_table, wheels, spack]
  - series: "2.6"
    releases:
      "2.6.0": ["3.6", "3.9"]
      "2.6.1": ["3.6", "3.9"]
      "2.6.2": ["3.6", "3.9"]
      "2.6.3": ["3.7", "3.9"]
      "2.6.4": ["3.7", "3.9"]
      "2.6.5": ["3.7", "3.9"]
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "3.7.2"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80]
    mlir_ptx: {compute_75: "6.3"}
    pins: *pins_of_2_3
    build_limits: *limits_of_2_5
    cites: *cites_of_2_5
  - series: "2.7"
    releases: {"2.7.0": ["3.7", "3.9"], "2.7.1": ["3.7", "3.9"], "2.7.2": ["3.7", "3.9"], "2.7.3": ["3.7", "3.9"], "2.7.4": ["3.7", "3.9"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "3.7.2"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75, sm_80]
    mlir_ptx: {compute_75: "6.3"}
    pins: &pins_of_2_7 ["protobuf<3.21", "numpy<2"]
    build_limits: {bazel: ["3.7.2", "4"], cuda: ["11.2", "11.4"], cudnn: ["8.1", "8"], gcc: [null, "12"]}
    cites: *cites_of_2_5
  - series: "2.8"
    releases: {"2.8.0": ["3.7", "3.10"], "2.8.1": ["3.7", "3.10"], "2.8.2": ["3.7", "3.10"], "2.8.3": ["3.7", "3.10"], "2.8.4": ["3.7", "3.10"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "4.2.1"
    gcc: "7"
    package: tensorflow
    min_glibc: "2.12"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_75: "6.3"}
    pins: *pins_of_2_7
    build_limits: {bazel: ["4.2.1", "4"], cuda: ["11.2", "11.7.0"], cudnn: ["8.1", "8"], gcc: [null, "12"]}
    cites: *cites_of_2_5
  - series: "2.9"
    releases: {"2.9.0": ["3.7", "3.10"], "2.9.1": ["3.7", "3.10"], "2.9.2": ["3.7", "3.10"], "2.9.3": ["3.7", "3.10"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "5.0.0"
    gcc: "9"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.0"}
    pins: *pins_of_2_7
    build_limits: {bazel: ["4.2.2", "5"], cuda: ["11.2", "11.7.0"], cudnn: ["8.1", "8"], gcc: ["9", "12"]}
    cites: *cites_of_2_5
  - series: "2.10"
    releases: {"2.10.0": ["3.7", "3.10"], "2.10.1": ["3.7", "3.10"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "5.1.1"
    gcc: "9"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.0"}
    pins: &pins_of_2_10 ["numpy<2"]
    build_limits: {bazel: ["5.1.1", "5"], cuda: ["11.2", "11.8"], cudnn: ["8.1", "8"], gcc: ["9", "12"]}
    cites: *cites_of_2_5
  - series: "2.11"
    releases: {"2.11.0": ["3.7", "3.10"], "2.11.1": ["3.8", "3.10"]}
    cuda: "11.2"
    cudnn: "8.1"
    bazel: "5.3.0"
    gcc: "9"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.2"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.0"}
    pins: *pins_of_2_10
    build_limits: {bazel: ["5.3.0", "5"], cuda: ["11.2", "11.8"], cudnn: ["8.1", "8"], gcc: ["9", "12"]}
    cites: *cites_of_2_5
  - series: "2.12"
    releases: {"2.12.0": ["3.8", "3.11"], "2.12.1": ["3.8", "3.11"]}
    cuda: "11.8"
    cudnn: "8.6"
    bazel: "5.3.0"
    gcc: "9"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.8"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.0"}
    pins: *pins_of_2_10
    build_limits: &limits_of_2_12 {bazel: ["5.3.0", "5"], cuda: ["11.8", "12.6"], cudnn: ["8.6", "8"], gcc: ["9", "12"]}
    cites: *cites_of_2_5
  - series: "2.13"
    releases: {"2.13.0": ["3.8", "3.11"], "2.13.1": ["3.8", "3.11"]}
    cuda: "11.8"
    cudnn: "8.6"
    bazel: "5.3.0"
    clang: "16"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.8"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.1"}
    pins: *pins_of_2_10
    build_limits: *limits_of_2_12
    cites: *cites_of_2_5
  - series: "2.14"
    releases: {"2.14.0": ["3.9", "3.11"], "2.14.1": ["3.9", "3.11"]}
    cuda: "11.8"
    cudnn: "8.7"
    bazel: "6.1.0"
    clang: "16"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_4
    ptx: "7.8"
    mlir_machine_code: [sm_35, sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.1"}
    pins: *pins_of_2_10
    build_limits: {bazel: ["6.1.0", "6"], cuda: ["11.8", "12.6"], cudnn: ["8.7", "8"], gcc: ["9", "12"]}
    cites: *cites_of_2_5
  - series: "2.15"
    releases: {"2.15.0": ["3.9", "3.11"], "2.15.1": ["3.9", "3.11"]}
    cuda: "12.2"
    cudnn: "8.9"
    bazel: "6.1.0"
    clang: "16"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: [sm_50, sm_60, sm_70, sm_75, compute_80]
    ptx: "8.1"
    mlir_machine_code: [sm_50, sm_60, sm_70, sm_75]
    mlir_ptx: {compute_80: "7.1"}
    pins: *pins_of_2_10
    build_limits: {bazel: ["6.1.0", "6"], cuda: ["12.2", "12.6"], cudnn: ["8.9", "8"], gcc: ["9", null]}
    cites: *cites_of_2_5
  - series: "2.16"
    releases: {"2.16.1": ["3.9", "3.12"], "2.16.2": ["3.9", "3.12"]}
    cuda: "12.3"
    cudnn: "8.9"
    bazel: "6.5.0"
    clang: "17"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: [sm_50, sm_60, sm_70, sm_80, compute_90]
    ptx: "8.1"
    mlir_machine_code: [sm_50, sm_60, sm_70, sm_80]
    mlir_ptx: {compute_90a: "8.0"}
    refuses_cuda: ["12.3.1"]
    pins: *pins_of_2_10
    build_limits: {bazel: ["6.5.0", "6"], cuda: ["12.3", "12.6"], cudnn: ["8.9", "8"], gcc: ["9", null]}
    cites: [tested_table, wheels, spack, xla]
  - series: "2.17"
    releases: {"2.17.0": ["3.9", "3.12"], "2.17.1": ["3.9", "3.12"]}
    cuda: "12.3"
    cudnn: "8.9"
    bazel: "6.5.0"
    clang: "17"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: &capabilities_of_2_17 [sm_60, sm_70, sm_80, sm_89, compute_90]
    ptx: "8.1"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90a: "8.3"}
    refuses_cuda: ["12.3.1"]
    pins: *pins_of_2_10
    build_limits: {bazel: ["6.5.0", "6"], cuda: ["12.3", "12.6"], cudnn: ["8.9", "8"], gcc: ["12", null]}
    cites: [tested_table, wheels, spack, xla]
  - series: "2.18"
    releases: {"2.18.0": ["3.9", "3.12"], "2.18.1": ["3.9", "3.12"]}
    cuda: "12.5"
    cudnn: "9.3"
    bazel: "6.5.0"
    clang: "17"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_17
    ptx: "8.3"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90a: "8.3"}
    build_limits: {bazel: ["6.5.0", "6"], cuda: ["12.5", "12.6"], cudnn: ["9.3", null], gcc: ["12", null]}
    cites: *cites_of_2_5
  - series: "2.19"
    releases: {"2.19.0": ["3.9", "3.12"], "2.19.1": ["3.9", "3.12"]}
    cuda: "12.5"
    cudnn: "9.3"
    bazel: "6.5.0"
    clang: "18"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_17
    ptx: "8.3"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90a: "8.5"}
    build_limits: {bazel: ["6.5.0", "6"], cuda: ["12.5", "12"], cudnn: ["9.3", null], gcc: ["12", null]}
    cites: *cites_of_2_5
  - series: "2.20"
    releases: {"2.20.0": ["3.9", "3.13"]}
    default_python: "3.12"
    cuda: "12.5"
    cudnn: "9.3"
    bazel: "7.4.1"
    clang: "18"
    package: tensorflow
    min_glibc: "2.17"
    avx: true
    capabilities: *capabilities_of_2_17
    ptx: "8.3"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90a: "8.5"}
    build_limits: {bazel: ["7.4.1", "7"], cuda: ["12.5", "12"], cudnn: ["9.3", null], gcc: ["12", null]}
    cites: *cites_of_2_5
  - series: "2.21"
    releases: {"2.21.0": ["3.10", "3.13"]}
    default_python: "3.12"
    cuda: "12.5"
    cudnn: "9.3"
    bazel: "7.4.1"
    clang: "18"
    package: tensorflow
    min_glibc: "2.27"
    avx: true
    capabilities: *capabilities_of_2_17
    ptx: "8.3"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90: "8.5"}
    build_limits: &limits_of_2_21 {bazel: ["7.4.1", "7"], cuda: ["12.5", null], cudnn: ["9.3", null], gcc: ["12", null]}
    cites: *cites_of_2_5
  - series: "2.22"
    releases: {"2.22.0": ["3.10", "3.14"]}
    default_python: "3.12"
    cuda: "12.5"
    cudnn: "9.10.2"
    bazel: "7.7.0"
    clang: "18"
    package: tensorflow
    min_glibc: "2.27"
    avx: true
    capabilities: *capabilities_of_2_17
    ptx: "8.3"
    mlir_machine_code: [sm_60, sm_70, sm_80, sm_89]
    mlir_ptx: {compute_90: "8.5"}
    build_limits: *limits_of_2_21
    unverified: [bazel]
    cites: [wheels, spack]
