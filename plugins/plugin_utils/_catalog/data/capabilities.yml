---
# What each compute capability asks of the driver. docs/catalog.md describes the keys.
cites: >-
  Last branches: the id lists of Debian's nvidia-detect 535.261.03, and
  https://github.com/void-linux/void-packages/pull/56685. First branches: the driver of the first CUDA that targets the
  capability. Modules: github.com/NVIDIA/open-gpu-kernel-modules README.md @df1c9a3de2. runs_as:
  https://github.com/tensorflow/tensorflow/issues/43718, and machine code runs on every later minor of its major.
  miscompiled_by: WarnIfBadPtxasVersion in XLA's ptx_compiler_helpers.cc, whose message is in the 2.22.0 wheel.
capabilities:
  - {capability: "2.0", architecture: Fermi, drivers: [null, "390"], modules: [proprietary]}
  - {capability: "2.1", architecture: Fermi, drivers: [null, "390"], modules: [proprietary]}
  - {capability: "3.0", architecture: Kepler, drivers: [null, "470"], modules: [proprietary]}
  - {capability: "3.5", architecture: Kepler, drivers: [null, "470"], modules: [proprietary]}
  - {capability: "3.7", architecture: Kepler, drivers: [null, "470"], modules: [proprietary]}
  - {capability: "5.0", architecture: Maxwell, drivers: [null, "580"], modules: [proprietary]}
  - {capability: "5.2", architecture: Maxwell, drivers: [null, "580"], modules: [proprietary]}
  - {capability: "6.0", architecture: Pascal, drivers: ["367", "580"], modules: [proprietary]}
  - {capability: "6.1", architecture: Pascal, drivers: ["367", "580"], modules: [proprietary]}
  - {capability: "7.0", architecture: Volta, drivers: ["384", "580"], modules: [proprietary]}
  - {capability: "7.5", architecture: Turing, drivers: ["410", null], modules: [open, proprietary]}
  - {capability: "8.0", architecture: Ampere, drivers: ["450", null], modules: [open, proprietary]}
  - {capability: "8.6", architecture: Ampere, drivers: ["455", null], modules: [open, proprietary], runs_as: "8.0"}
  - {capability: "8.9", architecture: Ada, drivers: ["520", null], modules: [open, proprietary], runs_as: "8.0"}
  - {capability: "9.0", architecture: Hopper, drivers: ["520", null], modules: [open, proprietary], miscompiled_by: ["12.0.0", "12.6.2"]}
  - {capability: "10.0", architecture: Blackwell, drivers: ["570", null], modules: [open], min_cudnn: "9.7", unverified: [min_cudnn]}
  - {capability: "10.3", architecture: Blackwell, drivers: ["570", null], modules: [open], min_cudnn: "9.7", unverified: [min_cudnn]}
  - {capability: "10.7", architecture: Rubin, drivers: ["615", null], modules: [open], unverified: [drivers]}
  - {capability: "11.0", architecture: Blackwell, drivers: ["570", null], modules: [open], min_cudnn: "9.7", unverified: [min_cudnn]}
  - {capability: "12.0", architecture: Blackwell, drivers: ["570", null], modules: [open], min_cudnn: "9.7", unverified: [min_cudnn]}
  - {capability: "12.1", architecture: Blackwell, drivers: ["570", null], modules: [open], min_cudnn: "9.7", unverified: [min_cudnn]}
