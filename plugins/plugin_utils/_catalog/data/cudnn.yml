---
# A row holds from its version until the next row's. docs/catalog.md describes the keys.
sources:
  matrix_7: https://docs.nvidia.com/deeplearning/cudnn/archives/cudnn_760/cudnn-support-matrix/index.html
  matrix_8: https://docs.nvidia.com/deeplearning/cudnn/archives/cudnn-822/support-matrix/index.html
  matrix_9: https://docs.nvidia.com/deeplearning/cudnn/backend/v9.0.0/reference/support-matrix.html, and later editions
  wheels: The GPU code embedded in the package nvidia-cudnn-cu12, 9.10.2.21 and 9.11.0.98
  tags: The platform tags of NVIDIA's cuDNN wheels, which `make catalog` checks
  archives: The CUDA versions that the archives in offers/archive.yml are built for
cudnn:
  - {since: "4", cuda: [null, "7.5"], min_capability: "3.0", unverified: [min_capability], cites: [archives]}
  - {since: "5", cuda: [null, "8.0"], min_capability: "3.0", unverified: [min_capability], cites: [archives]}
  - {since: "7", cuda: [null, "10.2"], min_capability: "3.0", cites: [matrix_7, archives]}
  - {since: "8", cuda: ["10.1", "12"], min_capability: "3.0", cites: [matrix_8, archives]}
  - {since: "9", cuda: ["11", "12"], min_capability: "5.0", cites: [matrix_9, archives]}
  - {since: "9.5.1", cuda: ["11", "12"], min_capability: "5.0", min_glibc: "2.27", cites: [matrix_9, tags, archives]}
  - {since: "9.11", cuda: ["12", "12"], min_capability: "7.5", min_glibc: "2.27", cites: [wheels, tags, archives]}
  - {since: "9.12", cuda: ["12", null], min_capability: "7.5", min_glibc: "2.27", cites: [wheels, tags, archives]}
