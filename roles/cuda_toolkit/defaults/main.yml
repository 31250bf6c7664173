---
# Quoted, as in "12.6". Empty leaves it to gpulab_profile.
cuda_toolkit_version: ""

# Empty takes conda-forge where it has the version.
cuda_toolkit_source: ""

# A runfile or a local repository package on the controller, and its SHA-256.
cuda_toolkit_file: ""
cuda_toolkit_checksum: ""

# The runfile's patches, each as {file: ..., checksum: ...}.
cuda_toolkit_patches: []

# Where the toolkit is, for the source `existing`. Empty looks in the usual places.
cuda_toolkit_path: ""

# Any of cuda-gdb, compute-sanitizer, ncu and nvprof, for a CUDA from conda-forge.
cuda_toolkit_tools: []

cuda_toolkit_state: "{{ gpulab_state | default('present') }}"
