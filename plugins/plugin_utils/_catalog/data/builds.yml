---
# How each TensorFlow is built from source. Every row of `eras` whose `tensorflow` span, and `compiler` if it has one,
# fit the build is laid over those before it: lists grow, mappings are merged, and other values are replaced.
#   answers       the variables that configure reads; Bazel gets them too
#   written       for each file that configure writes, the answers that must be found there
#   tools         conda-forge packages
#   requirements  Python packages, beside the `pins` of tensorflow.yml
#   edits         regular expressions, and what replaces them in the tree's files after the user's patches
#   needs_ar      the tree's toolchain runs /usr/bin/ar, whatever compiler it is given
#   real_cuda     configure gets the folder that nvcc lies in, not the toolkit's folder of links
#   names_targets capabilities are given as sm_86,compute_86 and not as 8.6
# A word in braces is filled in for each build.
#
# The answers, flags, target and requirements of `eras` are in each wheel's key, so a change there has every lab build
# again. The rows of `repairs` are laid over them, and are in no key: they are for what lets a build reach its end.
sources:
  old_tags: >-
    github.com/lukeiwanski/tensorflow, tags v0.8.0 to v1.5.0: configure, util/python/python_config.sh and
    build_pip_package.sh
  nvidia: github.com/NVIDIA/tensorflow @v1.15.5, with the history of configure.py and of the development images
  tree: The 2.14.1 tree, and a copy of the 2.21 development tree in github.com/theIArchitecture/tensorflow
  guide: github.com/tensorflow/docs site/en/install/source.md, with its history
  tsl: github.com/google/tsl .bazelrc and third_party/gpus/cuda/hermetic, with their history
  spack: github.com/spack/spack-packages repos/spack_repo/builtin/packages/py_tensorflow/package.py
  old_spack: the same recipe @d7b7492b59, the last that had TensorFlow 1
  feedstock: github.com/conda-forge/tensorflow-feedstock recipe/ @2cc3b12, with its history
  rules: github.com/google-ml-infra/rules_ml_toolchain cuda_configure.bzl and cuda_redist_versions.bzl, with their history
  bazel: github.com/bazel-contrib/bazel-docs run/build.mdx and reference/command-line-reference.mdx
repository: https://github.com/tensorflow/tensorflow.git
oldest_with_clang: "1.2"
oldest_clang: "8"  # The oldest that was found in conda-forge.
clang_for_capability: {"10.0": "20"}  # From that capability on, the oldest clang that knows it.
eigen_from_bitbucket: [null, "0.12"]  # With no mirror. It is gone: https://github.com/tensorflow/quantum/issues/350
moved_downloads: [null, "2.0"]  # old_spack patches the addresses or checksums of several of these releases.
links_system_zlib: [null, "0.10"]  # png.BUILD has -lz, and no dependency that brings it.
# Bazel 0.2.3 moved the runfiles: https://github.com/tensorflow/tensorflow/issues/2405
packaged_only_before: {"0.8": "0.2.3"}
# By their names in /proc/cpuinfo. Every gcc from 4.8 knows them.
cpu_flags: {sse4_1: -msse4.1, sse4_2: -msse4.2, avx: -mavx, avx2: -mavx2, fma: -mfma}
no_cpu_flags: -Wno-sign-compare  # An empty answer would be replaced by -march=native.
memory_mb_per_job: 2048
eras:
  - tensorflow: ["0.8", null]
    answers: {PYTHON_BIN_PATH: "{python}", TF_NEED_CUDA: "1"}
    written: {tools/python_bin_path.sh: [PYTHON_BIN_PATH]}
    target: //tensorflow/tools/pip_package:build_pip_package
    packager: bazel-bin/tensorflow/tools/pip_package/build_pip_package
    tools: [git, patch, unzip, zip]
    requirements: [pip, setuptools, wheel]
  - tensorflow: ["0.8", null]
    compiler: gcc
    answers: {GCC_HOST_COMPILER_PATH: "{gcc}"}
  - tensorflow: ["0.8", "2.17"]
    answers:
      TF_CUDA_VERSION: "{cuda_series}"
      TF_CUDNN_VERSION: "{cudnn_major}"
      TF_CUDA_COMPUTE_CAPABILITIES: "{capabilities}"
    requirements: [numpy]
  - tensorflow: ["0.8", "2.3"]
    requirements: [six, mock, 'enum34; python_version < "3.4"']
  - tensorflow: ["0.8", "1.15"]
    answers: {CUDA_TOOLKIT_PATH: "{cuda}", CUDNN_INSTALL_PATH: "{cudnn}"}
    tools: [perl, rsync]
  # The build imports what it has compiled, which links against the driver. The toolkit's stub stands in for that.
  - tensorflow: ["0.8", "1.13"]
    answers: {LD_LIBRARY_PATH: "{cuda}/lib64:{cuda}/extras/CUPTI/lib64:{cudnn}/lib64:{workspace}/stubs"}
    driver_stub: "{cuda}/lib64/stubs/libcuda.so"
  - tensorflow: ["0.8", "0.9"]
    written:
      third_party/gpus/cuda/cuda.config: [CUDA_TOOLKIT_PATH, CUDNN_INSTALL_PATH]
      third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc: [GCC_HOST_COMPILER_PATH]
  - tensorflow: ["0.8", "0.11"]
    tools: [swig=3]
  - tensorflow: ["0.8", "0.12"]
    flags: [-c, opt, --config=cuda]
  - tensorflow: ["0.9", "1.15"]
    answers: {TF_NEED_GCP: "0"}
  - tensorflow: ["0.11", "1.15"]
    answers: {TF_NEED_HDFS: "0"}
  - tensorflow: ["0.12", "1.15"]
    answers: {TF_NEED_OPENCL: "0"}
  - tensorflow: ["0.12", null]
    answers: {PYTHON_LIB_PATH: "{site_packages}"}
  - tensorflow: ["1.0", null]
    answers: {CC_OPT_FLAGS: "{cpu_flags}"}
    flags: [--config=opt, --config=cuda]
  - tensorflow: ["1.0", "1.15"]
    answers: {TF_NEED_JEMALLOC: "0", TF_ENABLE_XLA: "0"}
  - tensorflow: ["1.1", "1.15"]
    answers: {TF_NEED_MKL: "0"}
  - tensorflow: ["1.1", "1.1"]
    answers: {TF_BAZEL_TARGETS: "{targets}"}
  - tensorflow: ["1.2", "1.15"]
    answers: {TF_NEED_VERBS: "0"}
    written: {.tf_configure.bazelrc: [CUDA_TOOLKIT_PATH]}
  - tensorflow: ["1.2", "2.17"]
    written: {.tf_configure.bazelrc: [TF_CUDA_VERSION, TF_CUDNN_VERSION, TF_CUDA_COMPUTE_CAPABILITIES]}
  - tensorflow: ["1.2", null]
    compiler: gcc
    answers: {TF_CUDA_CLANG: "0"}
    written: {.tf_configure.bazelrc: [PYTHON_BIN_PATH, GCC_HOST_COMPILER_PATH]}
  - tensorflow: ["1.2", null]
    compiler: clang
    answers: {TF_CUDA_CLANG: "1", CLANG_CUDA_COMPILER_PATH: "{clang}"}
    written: {.tf_configure.bazelrc: [PYTHON_BIN_PATH, CLANG_CUDA_COMPILER_PATH]}
    # conda-forge's clang takes the C++ library from a gcc in its own prefix.
    tools: ["clangxx={clang_version}", lld, "gxx_impl_linux-64={gcc_version}", "{sysroot}"]
  - tensorflow: ["1.3", "2.0"]
    answers: {TF_NEED_MPI: "0"}
  # Unknown variables are ignored, so one list serves all these releases.
  - tensorflow: ["1.4", "1.15"]
    answers:
      TF_NEED_S3: "0"
      TF_NEED_GDR: "0"
      TF_NEED_KAFKA: "0"
      TF_NEED_AWS: "0"
      TF_NEED_NGRAPH: "0"
      TF_NEED_IGNITE: "0"
      TF_CONFIGURE_APPLE_BAZEL_RULES: "0"
  # 1.5 asks too, but takes any answer in the variable, even 0, for yes.
  - tensorflow: ["1.6", null]
    answers: {TF_SET_ANDROID_WORKSPACE: "0"}
  - tensorflow: ["1.5", "2.3"]
    answers: {TF_NEED_OPENCL_SYCL: "0"}
  - tensorflow: ["1.6", "2.17"]
    answers: {TF_NEED_TENSORRT: "0", TF_DOWNLOAD_CLANG: "0"}
  - tensorflow: ["1.8", "1.12"]
    answers: {TF_NCCL_VERSION: "1.3"}  # The one that needs nothing installed.
  - tensorflow: ["1.10", "2.3"]
    requirements: [keras_applications]
  - tensorflow: ["1.10", "2.13"]
    requirements: [keras_preprocessing]
  - tensorflow: ["1.12", null]
    answers: {TF_NEED_ROCM: "0"}
  - tensorflow: ["1.14", "2.17"]
    answers: {TF_CUDA_PATHS: "{cuda},{cudnn}", TF_CONFIGURE_IOS: "0"}
    written: {.tf_configure.bazelrc: [TF_CUDA_PATHS]}
  - tensorflow: ["1.14", "2.17"]
    compiler: gcc
    answers: {GCC_HOST_COMPILER_PREFIX: "{binutils}"}
  - tensorflow: ["1.14", "2.3"]
    requirements: [future>=0.17.1]
  - tensorflow: ["1.14", "2.17"]
    answers: {TF_ENABLE_XLA: "1"}
  # A wheel does not import beside an older numpy than it was built with.
  - tensorflow: ["2.3", "2.3"]
    requirements: [numpy<1.19, gast==0.3.3, typing_extensions]
  - tensorflow: ["2.4", "2.6"]
    requirements: [numpy~=1.19.2]
  - tensorflow: ["2.12", "2.12"]
    requirements: [numpy<1.24]
  - tensorflow: ["2.13", "2.13"]
    requirements: [numpy<=1.24.3]
  - tensorflow: ["2.9", "2.13"]
    requirements: [packaging, requests, opt_einsum]
  - tensorflow: ["2.13", null]
    tools: [patchelf]
  - tensorflow: ["2.14", null]
    answers: {TF_PYTHON_VERSION: "{python_version}", HERMETIC_PYTHON_VERSION: "{python_version}"}
  # --config=cuda_clang brings the official capabilities, and for a time TensorRT.
  - tensorflow: ["2.15", "2.17"]
    compiler: clang
    flags: ["--repo_env=TF_CUDA_COMPUTE_CAPABILITIES={capabilities}", --repo_env=TF_NEED_TENSORRT=0]
  - tensorflow: ["2.17", null]
    target: //tensorflow/tools/pip_package:wheel
    packager: null
    wheel_house: bazel-bin/tensorflow/tools/pip_package/wheel_house
    flags: [--repo_env=WHEEL_NAME=tensorflow]
  - tensorflow: ["2.18", null]
    answers:
      HERMETIC_CUDA_VERSION: "{hermetic_cuda}"
      HERMETIC_CUDNN_VERSION: "{hermetic_cudnn}"
      HERMETIC_CUDA_COMPUTE_CAPABILITIES: "{capabilities}"
      LOCAL_CUDA_PATH: ""
      LOCAL_CUDNN_PATH: ""
      LOCAL_NCCL_PATH: ""
    written: {.tf_configure.bazelrc: [HERMETIC_CUDA_VERSION, HERMETIC_CUDNN_VERSION, HERMETIC_CUDA_COMPUTE_CAPABILITIES]}
    flags: [--config=cuda_wheel, "--repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES={capabilities}"]
  - tensorflow: ["2.20", null]
    flags: [--repo_env=USE_PYWRAP_RULES=1]
  - tensorflow: ["2.21", null]
    flags: [--config=clang_local]  # The profile's compiler, not one that Bazel downloads.
repairs:
  # Bazel compares the paths of headers as text, and these trees do not resolve the links in the folders that they declare.
  - tensorflow: ["0.8", "2.13"]
    real_cuda: true
  - tensorflow: ["0.8", "0.10"]
    edits:
      # These toolchains declare no CUDA headers, or only those in /usr/local.
      - files: &crosstools [third_party/gpus/crosstool/CROSSTOOL, third_party/gpus/crosstool/CROSSTOOL.tpl]
        find: '( *cxx_builtin_include_directory: )"/usr/include"\n'
        replace: '\g<0>\1"{cuda}/include"\n'
      # CUDA 7.5 cannot read the string.h of glibc 2.23 otherwise: https://github.com/tensorflow/tensorflow/pull/2073
      - files: *crosstools
        find: '( *cxx_flag: )"-std=c\+\+11"\n'
        replace: '\g<0>\1"-D_FORCE_INLINES"\n'
  # Eigen declares this parameter as an int, and gcc 7 insists.
  - tensorflow: ["0.8", "0.8"]
    edits:
      - files: [tensorflow/core/kernels/eigen_spatial_convolutions.h]
        find: 'size_t packet_size'
        replace: 'int packet_size'
  # Old Bazels link with no PATH, so the compiler's wrapper would need a Python of that name in /usr/bin.
  - tensorflow: ["0.8", "1.13"]
    edits:
      - files: &wrappers
          - third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc
          - third_party/gpus/crosstool/clang/bin/crosstool_wrapper_driver_is_not_gcc.tpl
        find: '\A#!/usr/bin/env python[\d.]*'
        replace: '#!{python}'
  - tensorflow: ["0.8", "0.9"]
    edits:
      - files: *wrappers
        find: 'print (''gpus/crosstool.*)'
        replace: 'print(\1)'
  - tensorflow: ["2.0", "2.13"]
    answers: {CUDNN_INSTALL_PATH: "{cudnn}"}  # Not a cuDNN that was once copied into that folder.
  - tensorflow: ["1.14", "2.3"]
    answers: {TF_CUDA_PATHS: "{cuda},{cudnn},/usr"}  # NVIDIA's packages of 10.1 and 10.2 put cuBLAS there.
  - tensorflow: ["0.8", "1.13"]
    needs_ar: true
  - tensorflow: ["2.18", null]
    needs_ar: true
  - tensorflow: ["1.14", "2.17"]
    compiler: clang
    answers: {GCC_HOST_COMPILER_PREFIX: "{binutils}"}
  # conda-forge's gcc points each program at its own C++ library. Its clang leaves them the host's, which may be older.
  - tensorflow: ["1.2", null]
    compiler: clang
    flags: ["--linkopt=-Wl,-rpath,{tools}/../lib", "--host_linkopt=-Wl,-rpath,{tools}/../lib"]
  # The highest of a list of numbers would get PTX alone in the generated kernels, and 12.0 would count as below 8.6.
  - tensorflow: ["2.6", null]
    names_targets: true
  # Later ones reject a requirement in setup.py. From 70.1, setuptools has its own copy of wheel's command.
  - tensorflow: ["2.11", "2.13"]
    requirements: [wheel<0.40, setuptools<70.1]
  # The last action runs with no PATH.
  - tensorflow: ["2.17", "2.19"]
    edits:
      - files: [tensorflow/tools/pip_package/build_pip_package.py]
        find: '"patchelf"'
        replace: '"{tools}/patchelf"'
  # Without CUDA_NVCC, gcc itself is handed the CUDA files. XNNPACK's kernels for AVX-VNNI-INT8 need gcc 13.
  - tensorflow: ["2.18", null]
    compiler: gcc
    answers: {CUDA_NVCC: "1"}
    flags: [--define=xnn_enable_avxvnniint8=false]
  # gcc finds an inherited constructor ambiguous: https://github.com/tensorflow/tensorflow/issues/84977
  - tensorflow: ["2.19", "2.19"]
    compiler: gcc
    edits:
      - files: [tensorflow/compiler/mlir/lite/transforms/default_quant_params.cc]
        find: 'using DefaultQuantParamsPassBase::\w+;'
        replace: 'DefaultQuantParamsPass() = default;'
  - tensorflow: ["2.19", "2.20"]
    edits:
      # CUDA 12.8 changed the templates that these functions specialise. As overloads, they suit both forms.
      - files: [tensorflow/core/kernels/gpu_prim.h]
        find: 'template <>\s+(__device__ __forceinline__ [\w:]+\s+Thread(?:Load|Store)VolatileP\w+)<[\w:]+>'
        replace: '\1'
      # One buffer is declared with several alignments: https://github.com/tensorflow/tensorflow/pull/99046
      - files: [tensorflow/core/kernels/concat_lib_gpu_impl.cu.cc, tensorflow/core/kernels/split_lib_gpu.cu.cc]
        find: '(GPU_DYNAMIC_SHARED_MEM_DECL\()sizeof\(T\)'
        replace: '\g<1>16'
# What Python.h includes and never uses, and the C library of conda-forge's compilers lacks.
empty_headers:
  - {header: crypt.h, python: [null, "3.8"]}
# For a user who answers TF_NEED_CUDA with 0. From 2.14 configure then asks for the compiler in other words.
without_cuda:
  written: [PYTHON_BIN_PATH]
  unset: [LD_LIBRARY_PATH]  # The default toolchain of Bazel 0.2.1 makes a faulty linker option of it.
  answers:
    gcc: {TF_NEED_CLANG: "0"}
    clang: {TF_NEED_CLANG: "1", CLANG_COMPILER_PATH: "{clang}"}
# From 2.18 Bazel downloads a CUDA and a cuDNN that the tree lists. These are the ones to ask for, oldest first.
hermetic:
  cuda:
    - {version: "12.5.1", tensorflow: ["2.18", null]}
    - {version: "12.6.1", tensorflow: ["2.18", null]}
    - {version: "12.8.0", tensorflow: ["2.19", "2.19"]}
    - {version: "12.8.1", tensorflow: ["2.20", null]}
    - {version: "12.9.1", tensorflow: ["2.21", null]}
    - {version: "13.0.0", tensorflow: ["2.21", null]}
  # Those of the official wheels, and the first for CUDA 13.
  cudnn:
    - {version: "9.3.0", cuda: "12", tensorflow: ["2.18", null]}
    - {version: "9.10.0", cuda: "12", tensorflow: ["2.22", null]}
    - {version: "9.12.0", cuda: "13", tensorflow: ["2.21", null]}
memory_flags:
  - {bazel: [null, "0.23"], flag: "--local_resources={memory_mb},{jobs},1.0"}
  - {bazel: ["0.24", null], flag: "--local_ram_resources={memory_mb}"}
# By the variable that asks for each. Where `since` is unverified, it is the oldest Bazel that was seen to have the option.
fetch_options:
  distdir: {flag: "--distdir={}", since: "0.16"}
  offline: {flag: --experimental_repository_disable_download, since: "4.1"}
  repository_cache: {flag: "--repository_cache={}", since: "6.5.0", unverified: [since]}
  downloader_config: {flag: "--experimental_downloader_config={}", since: "6.5.0", unverified: [since]}
  remote_cache: {flag: "--remote_cache={}", since: "6.5.0", unverified: [since]}
