"""A researcher compiles with the profile's toolkit. No program here needs a GPU."""

import shutil

import pytest

LIBRARIES = """
#include <cstdio>
#include <cublas_v2.h>
#include <cudnn.h>
__global__ void idle() {}
int main() {
    int cublas = 0;
    cublasGetProperty(MAJOR_VERSION, &cublas);
    std::printf("%d %d", cublas == CUBLAS_VER_MAJOR, cudnnGetVersion() == CUDNN_VERSION);
}
"""
HEADERS = """
#include <immintrin.h>
#include <nvml.h>
#include <nvtx3/nvToolsExt.h>
__global__ void idle() {}
int main(int count, char **) {
    nvtxRangePushA("work");
    nvtxRangePop();
    return count > 1 ? nvmlInit() : _mm_cvtsi128_si32(_mm_setzero_si128());
}
"""
CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(lab LANGUAGES CXX)
set(CMAKE_CUDA_ARCHITECTURES 80)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
add_executable(libraries libraries.cu)
target_link_libraries(libraries CUDA::cublas cudnn)
add_executable(host host.cc)
target_link_libraries(host CUDA::cudart CUDA::nvml)
"""
HOST_CODE = """
#include <cuda_runtime.h>
#include <nvml.h>
int main() { int version; return cudaRuntimeGetVersion(&version) + nvmlInit(); }
"""
OP_KERNEL = """
#include "tensorflow/core/platform/types.h"
__global__ void AddOneKernel(const int* in, int* out) { out[threadIdx.x] = in[threadIdx.x] + 1; }
void AddOneOnGpu(const int* in, int count, int* out) { AddOneKernel<<<1, count>>>(in, out); }
"""
OP = """
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"
using namespace tensorflow;
void AddOneOnGpu(const int* in, int count, int* out);
REGISTER_OP("AddOne").Input("input: int32").Output("output: int32");
template <bool on_gpu> struct AddOne : OpKernel {
    using OpKernel::OpKernel;
    void Compute(OpKernelContext* context) override {
        const Tensor& input = context->input(0);
        Tensor* output = nullptr;
        OP_REQUIRES_OK(context, context->allocate_output(0, input.shape(), &output));
        if (on_gpu) AddOneOnGpu(input.flat<int>().data(), input.NumElements(), output->flat<int>().data());
        else output->flat<int>() = input.flat<int>() + 1;
    }
};
REGISTER_KERNEL_BUILDER(Name("AddOne").Device(DEVICE_CPU), AddOne<false>);
REGISTER_KERNEL_BUILDER(Name("AddOne").Device(DEVICE_GPU), AddOne<true>);
"""
# The commands of TensorFlow's guide "Create an op", but without -O2 and side by side, to save time.
BUILD_AND_LOAD = """
import subprocess
import tensorflow as tf
compiling, linking = tf.sysconfig.get_compile_flags(), tf.sysconfig.get_link_flags()
commands = ("nvcc -c -o kernel.cu.o kernel.cu.cc -D GOOGLE_CUDA=1 -x cu -Xcompiler -fPIC", "g++ -c add_one.cc -fPIC")
compilers = [subprocess.Popen(command.split() + compiling) for command in commands]
assert [compiler.wait() for compiler in compilers] == [0, 0]
subprocess.check_call("g++ -shared -o add_one.so add_one.o kernel.cu.o -lcudart".split() + linking)
print(tf.load_op_library("./add_one.so").add_one([1, 2]).numpy().tolist())
"""


@pytest.fixture(autouse=True)
def _full_toolkit(profile):
    if not profile.has_nvcc:
        pytest.skip("This profile has CUDA's libraries alone.")


def write(researcher, files):
    for name, text in files.items():
        (researcher.home / name).write_text(text)


def test_a_program_links_cublas_and_cudnn_after_activate_and_runs_without_it(researcher):
    write(researcher, {"libraries.cu": LIBRARIES})
    researcher.activated("nvcc libraries.cu -lcublas -lcudnn -o linked")
    assert researcher.run("./linked") == "1 1"


def test_a_program_links_cublas_and_cudnn_with_no_environment(profile, researcher):
    write(researcher, {"libraries.cu": LIBRARIES})
    researcher.run("env", "-i", profile.folder / "bin/nvcc", "libraries.cu", "-lcublas", "-lcudnn", "-o", "bare")
    assert researcher.run("env", "-i", "./bare") == "1 1"


def test_intrinsics_nvml_and_nvtx_compile_and_link(profile, researcher):
    write(researcher, {"headers.cu": HEADERS})
    researcher.run(profile.folder / "bin/nvcc", "headers.cu", "-lnvidia-ml", "-o", "headers")


def test_a_cmake_project_builds_and_runs(researcher):
    assert shutil.which("cmake", path="/usr/bin:/bin"), "Install the package cmake."
    write(researcher, {"CMakeLists.txt": CMAKE_PROJECT, "libraries.cu": LIBRARIES, "host.cc": HOST_CODE})
    assert researcher.activated("cmake -B build >&2; cmake --build build >&2; build/libraries") == "1 1"


def test_a_custom_op_builds_and_loads(researcher):
    write(researcher, {"kernel.cu.cc": OP_KERNEL, "add_one.cc": OP, "build_op.py": BUILD_AND_LOAD})
    assert researcher.activated("python build_op.py").splitlines()[-1] == "[2, 3]"
