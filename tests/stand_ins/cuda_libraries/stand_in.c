/* A stand-in for libcuda, NVML, libcudart, cuBLAS, cuDNN and NCCL: two made-up GPUs whose memory and arithmetic are
 * the host's. It tests how the checks call these libraries and judge their answers. It proves nothing about a GPU.
 * CUDNN_VERSION is the version that it claims, and FAULTY_GPU the GPU that miscalculates.
 *
 * The folder STATE may hold a file gpu0 or gpu1 with that GPU's free MiB, compute mode, holder's pid, ECC errors, and the
 * status that every context is refused with. Each context asked for is noted in the file `contexts`, and just before
 * the Nth, gpu0.N takes the place of gpu0. What a full GPU answers, and from when, is as captured on an H200. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OUT_OF_MEMORY 2
#define UNAVAILABLE 46
#define NO_DEVICE 100
#define TOTAL_MIB 24576ull
#define CONTEXT_MIB 535
#define BUFFER_MIB 64
#define EXCLUSIVE 3

typedef struct { int free_mib, mode, holder, errors, refusal; } State;

static State state(int gpu) {
  State found = {TOTAL_MIB};
  FILE *file = fopen(gpu ? STATE "/gpu1" : STATE "/gpu0", "r");
  if (!file) return found;
  fscanf(file, "%d %d %d %d %d", &found.free_mib, &found.mode, &found.holder, &found.errors, &found.refusal);
  fclose(file);
  return found;
}

static int gpus(void) {
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  return !visible ? 2 : !*visible ? 0 : strchr(visible, ',') ? 2 : 1;
}

static int visible_gpu(int index) {
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  return visible ? visible[2 * index] - '0' : index;
}

/* Each library is a copy of this file, so they share the present GPU through the environment. */
static int present_gpu(void) { return atoi(getenv("STAND_IN_GPU")); }
static int is_cramped(void) { return state(present_gpu()).free_mib < CONTEXT_MIB + BUFFER_MIB; }

static void note_context(int gpu) {
  char later[4096];
  FILE *file = fopen(STATE "/contexts", "a");
  if (!file) return;
  fprintf(file, "%d", gpu);
  snprintf(later, sizeof later, STATE "/gpu%d.%ld", gpu, ftell(file));
  rename(later, gpu ? STATE "/gpu1" : STATE "/gpu0");
  fclose(file);
}

int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByIndex_v2(int gpu, long *handle) { return gpu > 1 ? 2 : (*handle = gpu + 1, 0); }
int nvmlDeviceGetHandleByPciBusId_v2(char *id, long *handle) { return nvmlDeviceGetHandleByIndex_v2(id[9] - '0', handle); }
int nvmlDeviceGetIndex(long handle, int *index) { *index = handle - 1; return 0; }
int nvmlDeviceGetMinorNumber(long handle, int *number) { *number = handle - 1; return 0; }
int nvmlDeviceGetComputeMode(long handle, int *mode) { *mode = state(handle - 1).mode; return 0; }
int nvmlDeviceGetTotalEccErrors(long handle, int type, int counter, long *count) { *count = state(handle - 1).errors; return 0; }
int nvmlDeviceGetMemoryInfo(long handle, unsigned long long *memory) {
  memory[0] = TOTAL_MIB << 20;
  memory[1] = (unsigned long long)state(handle - 1).free_mib << 20;
  memory[2] = memory[0] - memory[1];
  return 0;
}
int nvmlDeviceGetComputeRunningProcesses(long handle, unsigned *count, unsigned long long *process) {
  State found = state(handle - 1);
  *count = found.holder != 0;
  process[0] = found.holder;
  process[1] = (TOTAL_MIB - found.free_mib) << 20;
  return 0;
}

int cuInit(unsigned flags) {
  for (int index = 0; index < gpus(); index++)
    if (!state(visible_gpu(index)).free_mib) return OUT_OF_MEMORY;
  return gpus() ? 0 : NO_DEVICE;
}
int cuGetErrorName(int status, const char **name) {
  *name = status == OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY"
          : status == UNAVAILABLE ? "CUDA_ERROR_DEVICE_UNAVAILABLE"
          : status == NO_DEVICE   ? "CUDA_ERROR_NO_DEVICE"
                                  : "CUDA_ERROR_UNKNOWN";
  return 0;
}
int cuGetErrorString(int status, const char **text) {
  *text = status == OUT_OF_MEMORY ? "out of memory"
          : status == UNAVAILABLE ? "CUDA-capable device(s) is/are busy or unavailable"
          : status == NO_DEVICE   ? "no CUDA-capable device is detected"
                                  : "unknown error";
  return 0;
}
int cuDriverGetVersion(int *version) { *version = 12080; return 0; }
int cuDeviceGetCount(int *count) { *count = gpus(); return 0; }
int cuDeviceGet(int *device, int index) { *device = visible_gpu(index); return 0; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "Stand-in GPU"); return 0; }
int cuDeviceGetPCIBusId(char *id, int size, int device) { snprintf(id, size, "ffff:ff:0%d.0", device); return 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { *bytes = 24ul << 30; return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) {
  *value = attribute == 75 ? 8 : attribute == 76 ? 6 : attribute == 16 ? 82 : -1;
  return 0;
}
int cuDevicePrimaryCtxRetain(long *context, int device) {
  note_context(device);
  State found = state(device);
  *context = device + 1;
  if (found.refusal) return found.refusal;
  return found.mode == EXCLUSIVE && found.holder ? UNAVAILABLE : found.free_mib < CONTEXT_MIB ? OUT_OF_MEMORY : 0;
}
int cuDevicePrimaryCtxRelease(int device) { return 0; }
int cuCtxSetCurrent(long context) { return setenv("STAND_IN_GPU", context == 1 ? "0" : "1", 1); }
int cuCtxSynchronize(void) { return 0; }
int cuMemAlloc_v2(void **address, size_t size) {
  if (size > 1 << 20 && is_cramped()) return OUT_OF_MEMORY;
  *address = calloc(size, 1);
  return 0;
}
int cuMemAllocHost_v2(void **address, size_t size) { return cuMemAlloc_v2(address, size); }
int cuMemcpyHtoD_v2(void *to, void *from, size_t size) { memcpy(to, from, size); return 0; }
int cuMemcpyDtoH_v2(void *to, void *from, size_t size) { memcpy(to, from, size); return 0; }
int cuMemcpyHtoDAsync_v2(void *to, void *from, size_t size, void *stream) { return 0; }
int cuMemcpyDtoHAsync_v2(void *to, void *from, size_t size, void *stream) { return 0; }
int cuMemcpyDtoDAsync_v2(void *to, void *from, size_t size, void *stream) { return 0; }

int cudaGetDeviceCount(int *count) { return cuDeviceGetCount(count); }
int cudaRuntimeGetVersion(int *version) { *version = 12060; return 0; }
const char *cudaGetErrorString(int status) { return "no error"; }

static float fault(void) { return present_gpu() == FAULTY_GPU; }

int cublasGetProperty(int part, int *value) { *value = part == 0 ? 12 : part == 1 ? 6 : 4; return 0; }
const char *cublasGetStatusName(int status) { return "CUBLAS_STATUS_ALLOC_FAILED"; }
int cublasCreate_v2(void **handle) { return is_cramped() ? 3 : 0; }
int cublasDestroy_v2(void *handle) { return 0; }
int cublasSgemm_v2(void *handle, int transpose_a, int transpose_b, int m, int n, int k, float *alpha, float *a, int lda,
                   float *b, int ldb, float *beta, float *c, int ldc) {
  for (int row = 0; row < m; row++)
    for (int column = 0; column < n; column++) {
      float sum = fault();
      for (int i = 0; i < k; i++) sum += a[row + i * lda] * b[i + column * ldb];
      c[row + column * ldc] = *alpha * sum + *beta * c[row + column * ldc];
    }
  return 0;
}

static float *reduced[2], sum;
int ncclCommInitAll(long *communicators, int count, int *devices) {
  for (int rank = 0; rank < count; rank++) communicators[rank] = rank + 1;
  return 0;
}
int ncclGroupStart(void) { return 0; }
int ncclAllReduce(float *from, float *to, size_t count, int type, int operation, long communicator, void *stream) {
  sum += *from;
  reduced[communicator - 1] = to;
  return 0;
}
int ncclGroupEnd(void) {
  for (int rank = 0; rank < 2; rank++) *reduced[rank] = sum + (rank == FAULTY_GPU);
  return 0;
}
int ncclCommDestroy(long communicator) { return 0; }

typedef struct { int height, width; } Shape;
static int create(Shape **shape) { *shape = calloc(1, sizeof(Shape)); return 0; }
static int set(Shape *shape, int height, int width) { shape->height = height; shape->width = width; return 0; }

size_t cudnnGetVersion(void) { return CUDNN_VERSION; }
int cudnnCreate(void **handle) { return 0; }
int cudnnDestroy(void *handle) { return 0; }
int cudnnCreateTensorDescriptor(Shape **shape) { return create(shape); }
int cudnnCreateFilterDescriptor(Shape **shape) { return create(shape); }
int cudnnCreateConvolutionDescriptor(Shape **shape) { return create(shape); }
int cudnnSetTensor4dDescriptor(Shape *shape, int format, int type, int n, int c, int h, int w) { return set(shape, h, w); }
int cudnnSetConvolution2dDescriptor(Shape *shape) { return 0; }
#if CUDNN_VERSION < 5000
int cudnnSetFilter4dDescriptor(Shape *shape, int type, int k, int c, int h, int w) { return set(shape, h, w); }
int cudnnSetFilter4dDescriptor_v4(Shape *shape, int type, int format, int k, int c, int h, int w) { return set(shape, h, w); }
#else
int cudnnSetFilter4dDescriptor(Shape *shape, int type, int format, int k, int c, int h, int w) { return set(shape, h, w); }
#endif
int cudnnConvolutionForward(void *handle, float *alpha, Shape *image, float *x, Shape *window, float *w, void *method,
                            int algorithm, void *space, size_t size, float *beta, Shape *result, float *y) {
  for (int at = 0; at < result->height * result->width; at++) {
    y[at] = fault();
    for (int i = 0; i < window->height * window->width; i++)
      y[at] += w[i] * x[(at / result->width + i / window->width) * image->width + at % result->width + i % window->width];
  }
  return 0;
}
