// Clang's CUDA headers, with stand-ins for what NVIDIA's toolkit and the C library would supply.

#include <limits.h>
#include <stddef.h>

#define CUDA_VERSION 11050
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __forceinline__ inline

#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };
typedef unsigned int cuuint32_t;

#define VECTORS(name, T)             \
    struct name##2 { T x, y; };      \
    struct name##3 { T x, y, z; };   \
    struct name##4 { T x, y, z, w; };
VECTORS(char, signed char)
VECTORS(uchar, unsigned char)
VECTORS(short, short)
VECTORS(ushort, unsigned short)
VECTORS(int, int)
VECTORS(uint, unsigned int)
VECTORS(longlong, long long)
VECTORS(ulonglong, unsigned long long)
VECTORS(float, float)
VECTORS(double, double)

// In the order of __clang_cuda_runtime_wrapper.h, which itself needs the whole toolkit.
#include <__clang_cuda_math_forward_declares.h>
#include <__clang_cuda_builtin_vars.h>
#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>
#include <__clang_cuda_cmath.h>
#include <__clang_cuda_intrinsics.h>
