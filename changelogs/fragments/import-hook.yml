---
bugfixes:
  - Looking TensorFlow up, as PyTorch does, no longer loads the profile's CUDA and cuDNN into that program.
  - Verification asks TensorFlow to use a small display card too, which it would pass over beside a larger GPU.
