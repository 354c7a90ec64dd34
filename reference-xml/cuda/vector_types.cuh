/**
 * @defgroup vector_types Vector types
 * @brief Structures of one to four numbers, for wide loads and stores and for launch sizes.
 *
 * The components are named `x`, `y`, `z` and `w`. Unlike the vectors of OpenCL C and GLSL, these
 * are plain structures, with no arithmetic operators, no swizzles and no math overloads. Each has
 * a `make_` function, and works in host and device code.
 *
 * Their benefit is alignment: a thread can move an aligned value of up to 16 bytes with one
 * instruction. There is no scalar `uchar`; write `unsigned char`.
 *
 * @code{.cu}
 * __global__ void halve(float4 *data, int n) {
 *     int i = blockIdx.x * blockDim.x + threadIdx.x;
 *     if (i >= n) return;
 *     float4 v = data[i];  // one 16-byte load
 *     data[i] = make_float4(v.x / 2, v.y / 2, v.z / 2, v.w / 2);
 * }
 * @endcode
 * @{
 */

/**
 * @brief The size of a grid or a block, in three dimensions.
 *
 * Its constructor takes up to three sizes and sets the missing ones to 1, so `dim3(16, 16)` is a
 * block of 256 threads, and a plain integer converts to a one-dimensional size. It also converts
 * to and from ::uint3. There is no `dim1`, `dim2` or `dim4`.
 *
 * @warning `dim3 block = (16, 16);` uses the comma operator and means 16 × 1 × 1. Write
 *   `dim3 block(16, 16);`.
 *
 * @see gridDim, blockDim, __global__
 */
struct dim3 {
    unsigned int x; /**< Width, the dimension that varies fastest. */
    unsigned int y; /**< Height. */
    unsigned int z; /**< Depth. */
};

/**
 * @brief A vector of one signed 8-bit integer.
 *
 * It takes 1 byte, aligned to 1. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `signed char`: read `x`.
 *
 * @see make_char1, @ref vector_types
 */
struct char1 { signed char x; };

/**
 * @brief Builds a char1 from its component.
 *
 * @return The same value as `char1{x}`, with the argument converted to `signed char`.
 *
 * @see char1
 */
__host__ __device__ char1 make_char1(signed char x);

/**
 * @brief A vector of two signed 8-bit integers.
 *
 * It takes 2 bytes, aligned to 2. One instruction loads it whole. A `signed char *` cast to this
 * type must be aligned likewise, or the kernel faults.
 *
 * @see make_char2, @ref vector_types
 */
struct char2 { signed char x, y; };

/**
 * @brief Builds a char2 from its components.
 *
 * @return The same value as `char2{x, y}`, with each argument converted to `signed char`. Both are
 *   required: no overload repeats a single value.
 *
 * @see char2
 */
__host__ __device__ char2 make_char2(signed char x, signed char y);

/**
 * @brief A vector of three signed 8-bit integers.
 *
 * It takes 3 bytes, aligned to 1. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::char4.
 *
 * @see make_char3, @ref vector_types
 */
struct char3 { signed char x, y, z; };

/**
 * @brief Builds a char3 from its components.
 *
 * @return The same value as `char3{x, y, z}`, with each argument converted to `signed char`. All
 *   three are required: no overload repeats a single value.
 *
 * @see char3
 */
__host__ __device__ char3 make_char3(signed char x, signed char y, signed char z);

/**
 * @brief A vector of four signed 8-bit integers.
 *
 * It takes 4 bytes, aligned to 4. One instruction loads it whole. A `signed char *` cast to this
 * type must be aligned likewise, or the kernel faults.
 *
 * @see make_char4, @ref vector_types
 */
struct char4 { signed char x, y, z, w; };

/**
 * @brief Builds a char4 from its components.
 *
 * @return The same value as `char4{x, y, z, w}`, with each argument converted to `signed char`.
 *   All four are required: no overload repeats a single value.
 *
 * @see char4
 */
__host__ __device__ char4 make_char4(signed char x, signed char y, signed char z, signed char w);

/**
 * @brief A vector of one unsigned 8-bit integer.
 *
 * It takes 1 byte, aligned to 1. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `unsigned char`: read `x`.
 *
 * @see make_uchar1, @ref vector_types
 */
struct uchar1 { unsigned char x; };

/**
 * @brief Builds a uchar1 from its component.
 *
 * @return The same value as `uchar1{x}`, with the argument converted to `unsigned char`.
 *
 * @see uchar1
 */
__host__ __device__ uchar1 make_uchar1(unsigned char x);

/**
 * @brief A vector of two unsigned 8-bit integers.
 *
 * It takes 2 bytes, aligned to 2. One instruction loads it whole. An `unsigned char *` cast to this
 * type must be aligned likewise, or the kernel faults.
 *
 * @see make_uchar2, @ref vector_types
 */
struct uchar2 { unsigned char x, y; };

/**
 * @brief Builds a uchar2 from its components.
 *
 * @return The same value as `uchar2{x, y}`, with each argument converted to `unsigned char`. Both
 *   are required: no overload repeats a single value.
 *
 * @see uchar2
 */
__host__ __device__ uchar2 make_uchar2(unsigned char x, unsigned char y);

/**
 * @brief A vector of three unsigned 8-bit integers.
 *
 * It takes 3 bytes, aligned to 1. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::uchar4.
 *
 * @see make_uchar3, @ref vector_types
 */
struct uchar3 { unsigned char x, y, z; };

/**
 * @brief Builds a uchar3 from its components.
 *
 * @return The same value as `uchar3{x, y, z}`, with each argument converted to `unsigned char`.
 *   All three are required: no overload repeats a single value.
 *
 * @see uchar3
 */
__host__ __device__ uchar3 make_uchar3(unsigned char x, unsigned char y, unsigned char z);

/**
 * @brief A vector of four unsigned 8-bit integers.
 *
 * It takes 4 bytes, aligned to 4. One instruction loads it whole. An `unsigned char *` cast to this
 * type must be aligned likewise, or the kernel faults. It is the usual type of an RGBA pixel.
 *
 * @see make_uchar4, @ref vector_types
 */
struct uchar4 { unsigned char x, y, z, w; };

/**
 * @brief Builds a uchar4 from its components.
 *
 * @return The same value as `uchar4{x, y, z, w}`, with each argument converted to `unsigned char`.
 *   All four are required: no overload repeats a single value.
 *
 * @see uchar4
 */
__host__ __device__ uchar4 make_uchar4(
    unsigned char x, unsigned char y, unsigned char z, unsigned char w);

/**
 * @brief A vector of one signed 16-bit integer.
 *
 * It takes 2 bytes, aligned to 2. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `short`: read `x`.
 *
 * @see make_short1, @ref vector_types
 */
struct short1 { short x; };

/**
 * @brief Builds a short1 from its component.
 *
 * @return The same value as `short1{x}`, with the argument converted to `short`.
 *
 * @see short1
 */
__host__ __device__ short1 make_short1(short x);

/**
 * @brief A vector of two signed 16-bit integers.
 *
 * It takes 4 bytes, aligned to 4. One instruction loads it whole. A `short *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_short2, @ref vector_types
 */
struct short2 { short x, y; };

/**
 * @brief Builds a short2 from its components.
 *
 * @return The same value as `short2{x, y}`, with each argument converted to `short`. Both are
 *   required: no overload repeats a single value.
 *
 * @see short2
 */
__host__ __device__ short2 make_short2(short x, short y);

/**
 * @brief A vector of three signed 16-bit integers.
 *
 * It takes 6 bytes, aligned to 2. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::short4.
 *
 * @see make_short3, @ref vector_types
 */
struct short3 { short x, y, z; };

/**
 * @brief Builds a short3 from its components.
 *
 * @return The same value as `short3{x, y, z}`, with each argument converted to `short`. All three
 *   are required: no overload repeats a single value.
 *
 * @see short3
 */
__host__ __device__ short3 make_short3(short x, short y, short z);

/**
 * @brief A vector of four signed 16-bit integers.
 *
 * It takes 8 bytes, aligned to 8. One instruction loads it whole. A `short *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_short4, @ref vector_types
 */
struct short4 { short x, y, z, w; };

/**
 * @brief Builds a short4 from its components.
 *
 * @return The same value as `short4{x, y, z, w}`, with each argument converted to `short`. All
 *   four are required: no overload repeats a single value.
 *
 * @see short4
 */
__host__ __device__ short4 make_short4(short x, short y, short z, short w);

/**
 * @brief A vector of one unsigned 16-bit integer.
 *
 * It takes 2 bytes, aligned to 2. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `unsigned short`: read `x`.
 *
 * @see make_ushort1, @ref vector_types
 */
struct ushort1 { unsigned short x; };

/**
 * @brief Builds a ushort1 from its component.
 *
 * @return The same value as `ushort1{x}`, with the argument converted to `unsigned short`.
 *
 * @see ushort1
 */
__host__ __device__ ushort1 make_ushort1(unsigned short x);

/**
 * @brief A vector of two unsigned 16-bit integers.
 *
 * It takes 4 bytes, aligned to 4. One instruction loads it whole. An `unsigned short *` cast to
 * this type must be aligned likewise, or the kernel faults.
 *
 * @see make_ushort2, @ref vector_types
 */
struct ushort2 { unsigned short x, y; };

/**
 * @brief Builds a ushort2 from its components.
 *
 * @return The same value as `ushort2{x, y}`, with each argument converted to `unsigned short`. Both
 *   are required: no overload repeats a single value.
 *
 * @see ushort2
 */
__host__ __device__ ushort2 make_ushort2(unsigned short x, unsigned short y);

/**
 * @brief A vector of three unsigned 16-bit integers.
 *
 * It takes 6 bytes, aligned to 2. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::ushort4.
 *
 * @see make_ushort3, @ref vector_types
 */
struct ushort3 { unsigned short x, y, z; };

/**
 * @brief Builds a ushort3 from its components.
 *
 * @return The same value as `ushort3{x, y, z}`, with each argument converted to `unsigned short`.
 *   All three are required: no overload repeats a single value.
 *
 * @see ushort3
 */
__host__ __device__ ushort3 make_ushort3(unsigned short x, unsigned short y, unsigned short z);

/**
 * @brief A vector of four unsigned 16-bit integers.
 *
 * It takes 8 bytes, aligned to 8. One instruction loads it whole. An `unsigned short *` cast to
 * this type must be aligned likewise, or the kernel faults.
 *
 * @see make_ushort4, @ref vector_types
 */
struct ushort4 { unsigned short x, y, z, w; };

/**
 * @brief Builds a ushort4 from its components.
 *
 * @return The same value as `ushort4{x, y, z, w}`, with each argument converted to
 *   `unsigned short`. All four are required: no overload repeats a single value.
 *
 * @see ushort4
 */
__host__ __device__ ushort4 make_ushort4(
    unsigned short x, unsigned short y, unsigned short z, unsigned short w);

/**
 * @brief A vector of one signed 32-bit integer.
 *
 * It takes 4 bytes, aligned to 4. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `int`: read `x`.
 *
 * @see make_int1, @ref vector_types
 */
struct int1 { int x; };

/**
 * @brief Builds an int1 from its component.
 *
 * @return The same value as `int1{x}`, with the argument converted to `int`.
 *
 * @see int1
 */
__host__ __device__ int1 make_int1(int x);

/**
 * @brief A vector of two signed 32-bit integers.
 *
 * It takes 8 bytes, aligned to 8. One instruction loads it whole. An `int *` cast to this type must
 * be aligned likewise, or the kernel faults.
 *
 * @see make_int2, @ref vector_types
 */
struct int2 { int x, y; };

/**
 * @brief Builds an int2 from its components.
 *
 * @return The same value as `int2{x, y}`, with each argument converted to `int`. Both are required:
 *   no overload repeats a single value.
 *
 * @see int2
 */
__host__ __device__ int2 make_int2(int x, int y);

/**
 * @brief A vector of three signed 32-bit integers.
 *
 * It takes 12 bytes, aligned to 4. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::int4.
 *
 * @see make_int3, @ref vector_types
 */
struct int3 { int x, y, z; };

/**
 * @brief Builds an int3 from its components.
 *
 * @return The same value as `int3{x, y, z}`, with each argument converted to `int`. All three are
 *   required: no overload repeats a single value.
 *
 * @see int3
 */
__host__ __device__ int3 make_int3(int x, int y, int z);

/**
 * @brief A vector of four signed 32-bit integers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. An `int *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_int4, @ref vector_types
 */
struct int4 { int x, y, z, w; };

/**
 * @brief Builds an int4 from its components.
 *
 * @return The same value as `int4{x, y, z, w}`, with each argument converted to `int`. All four
 *   are required: no overload repeats a single value.
 *
 * @see int4
 */
__host__ __device__ int4 make_int4(int x, int y, int z, int w);

/**
 * @brief A vector of one unsigned 32-bit integer.
 *
 * It takes 4 bytes, aligned to 4. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `unsigned int`: read `x`.
 *
 * @see make_uint1, @ref vector_types
 */
struct uint1 { unsigned int x; };

/**
 * @brief Builds a uint1 from its component.
 *
 * @return The same value as `uint1{x}`, with the argument converted to `unsigned int`.
 *
 * @see uint1
 */
__host__ __device__ uint1 make_uint1(unsigned int x);

/**
 * @brief A vector of two unsigned 32-bit integers.
 *
 * It takes 8 bytes, aligned to 8. One instruction loads it whole. An `unsigned int *` cast to this
 * type must be aligned likewise, or the kernel faults.
 *
 * @see make_uint2, @ref vector_types
 */
struct uint2 { unsigned int x, y; };

/**
 * @brief Builds a uint2 from its components.
 *
 * @return The same value as `uint2{x, y}`, with each argument converted to `unsigned int`. Both are
 *   required: no overload repeats a single value.
 *
 * @see uint2
 */
__host__ __device__ uint2 make_uint2(unsigned int x, unsigned int y);

/**
 * @brief A vector of three unsigned 32-bit integers.
 *
 * It takes 12 bytes, aligned to 4. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::uint4. It is the type of
 * ::threadIdx and ::blockIdx.
 *
 * @see make_uint3, @ref vector_types
 */
struct uint3 { unsigned int x, y, z; };

/**
 * @brief Builds a uint3 from its components.
 *
 * @return The same value as `uint3{x, y, z}`, with each argument converted to `unsigned int`. All
 *   three are required: no overload repeats a single value.
 *
 * @see uint3
 */
__host__ __device__ uint3 make_uint3(unsigned int x, unsigned int y, unsigned int z);

/**
 * @brief A vector of four unsigned 32-bit integers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. An `unsigned int *` cast to
 * this type must be aligned likewise, or the kernel faults.
 *
 * @see make_uint4, @ref vector_types
 */
struct uint4 { unsigned int x, y, z, w; };

/**
 * @brief Builds a uint4 from its components.
 *
 * @return The same value as `uint4{x, y, z, w}`, with each argument converted to `unsigned int`.
 *   All four are required: no overload repeats a single value.
 *
 * @see uint4
 */
__host__ __device__ uint4 make_uint4(
    unsigned int x, unsigned int y, unsigned int z, unsigned int w);

/**
 * @brief A vector of one signed long integer.
 *
 * It takes 8 bytes, aligned to 8, where `long` has 64 bits; on Windows it takes 4, aligned to 4.
 * For a fixed width, use ::longlong1. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `long`: read `x`.
 *
 * @see make_long1, @ref vector_types
 */
struct long1 { long x; };

/**
 * @brief Builds a long1 from its component.
 *
 * @return The same value as `long1{x}`, with the argument converted to `long`.
 *
 * @see long1
 */
__host__ __device__ long1 make_long1(long x);

/**
 * @brief A vector of two signed long integers.
 *
 * It takes 16 bytes, aligned to 16, where `long` has 64 bits; on Windows it takes 8, aligned to 8.
 * For a fixed width, use ::longlong2. One instruction loads it whole. A `long *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_long2, @ref vector_types
 */
struct long2 { long x, y; };

/**
 * @brief Builds a long2 from its components.
 *
 * @return The same value as `long2{x, y}`, with each argument converted to `long`. Both are
 *   required: no overload repeats a single value.
 *
 * @see long2
 */
__host__ __device__ long2 make_long2(long x, long y);

/**
 * @brief A vector of three signed long integers.
 *
 * It takes 24 bytes, aligned to 8, where `long` has 64 bits; on Windows it takes 12, aligned to 4.
 * For a fixed width, use ::longlong3. It has no padding and is loaded one component at a time.
 * OpenCL pads its three-component vectors to four, so share such buffers as ::longlong4.
 *
 * @see make_long3, @ref vector_types
 */
struct long3 { long x, y, z; };

/**
 * @brief Builds a long3 from its components.
 *
 * @return The same value as `long3{x, y, z}`, with each argument converted to `long`. All three
 *   are required: no overload repeats a single value.
 *
 * @see long3
 */
__host__ __device__ long3 make_long3(long x, long y, long z);

/**
 * @brief A vector of four signed long integers.
 *
 * It takes 32 bytes, aligned to 16, where `long` has 64 bits; on Windows it takes 16, aligned
 * to 16. For a fixed width, use ::longlong4. A load of 32 bytes is split in two.
 *
 * @see make_long4, @ref vector_types
 */
struct long4 { long x, y, z, w; };

/**
 * @brief Builds a long4 from its components.
 *
 * @return The same value as `long4{x, y, z, w}`, with each argument converted to `long`. All four
 *   are required: no overload repeats a single value.
 *
 * @see long4
 */
__host__ __device__ long4 make_long4(long x, long y, long z, long w);

/**
 * @brief A vector of one unsigned long integer.
 *
 * It takes 8 bytes, aligned to 8, where `long` has 64 bits; on Windows it takes 4, aligned to 4.
 * For a fixed width, use ::ulonglong1. It lets generic code treat a scalar as a vector, but
 * doesn't convert to `unsigned long`: read `x`.
 *
 * @see make_ulong1, @ref vector_types
 */
struct ulong1 { unsigned long x; };

/**
 * @brief Builds a ulong1 from its component.
 *
 * @return The same value as `ulong1{x}`, with the argument converted to `unsigned long`.
 *
 * @see ulong1
 */
__host__ __device__ ulong1 make_ulong1(unsigned long x);

/**
 * @brief A vector of two unsigned long integers.
 *
 * It takes 16 bytes, aligned to 16, where `long` has 64 bits; on Windows it takes 8, aligned to 8.
 * For a fixed width, use ::ulonglong2. One instruction loads it whole. An `unsigned long *` cast to
 * this type must be aligned likewise, or the kernel faults.
 *
 * @see make_ulong2, @ref vector_types
 */
struct ulong2 { unsigned long x, y; };

/**
 * @brief Builds a ulong2 from its components.
 *
 * @return The same value as `ulong2{x, y}`, with each argument converted to `unsigned long`. Both
 *   are required: no overload repeats a single value.
 *
 * @see ulong2
 */
__host__ __device__ ulong2 make_ulong2(unsigned long x, unsigned long y);

/**
 * @brief A vector of three unsigned long integers.
 *
 * It takes 24 bytes, aligned to 8, where `long` has 64 bits; on Windows it takes 12, aligned to 4.
 * For a fixed width, use ::ulonglong3. It has no padding and is loaded one component at a time.
 * OpenCL pads its three-component vectors to four, so share such buffers as ::ulonglong4.
 *
 * @see make_ulong3, @ref vector_types
 */
struct ulong3 { unsigned long x, y, z; };

/**
 * @brief Builds a ulong3 from its components.
 *
 * @return The same value as `ulong3{x, y, z}`, with each argument converted to `unsigned long`.
 *   All three are required: no overload repeats a single value.
 *
 * @see ulong3
 */
__host__ __device__ ulong3 make_ulong3(unsigned long x, unsigned long y, unsigned long z);

/**
 * @brief A vector of four unsigned long integers.
 *
 * It takes 32 bytes, aligned to 16, where `long` has 64 bits; on Windows it takes 16, aligned
 * to 16. For a fixed width, use ::ulonglong4. A load of 32 bytes is split in two.
 *
 * @see make_ulong4, @ref vector_types
 */
struct ulong4 { unsigned long x, y, z, w; };

/**
 * @brief Builds a ulong4 from its components.
 *
 * @return The same value as `ulong4{x, y, z, w}`, with each argument converted to `unsigned long`.
 *   All four are required: no overload repeats a single value.
 *
 * @see ulong4
 */
__host__ __device__ ulong4 make_ulong4(
    unsigned long x, unsigned long y, unsigned long z, unsigned long w);

/**
 * @brief A vector of one signed 64-bit integer.
 *
 * It takes 8 bytes, aligned to 8. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `long long`: read `x`.
 *
 * @see make_longlong1, @ref vector_types
 */
struct longlong1 { long long x; };

/**
 * @brief Builds a longlong1 from its component.
 *
 * @return The same value as `longlong1{x}`, with the argument converted to `long long`.
 *
 * @see longlong1
 */
__host__ __device__ longlong1 make_longlong1(long long x);

/**
 * @brief A vector of two signed 64-bit integers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. A `long long *` cast to this
 * type must be aligned likewise, or the kernel faults.
 *
 * @see make_longlong2, @ref vector_types
 */
struct longlong2 { long long x, y; };

/**
 * @brief Builds a longlong2 from its components.
 *
 * @return The same value as `longlong2{x, y}`, with each argument converted to `long long`. Both
 *   are required: no overload repeats a single value.
 *
 * @see longlong2
 */
__host__ __device__ longlong2 make_longlong2(long long x, long long y);

/**
 * @brief A vector of three signed 64-bit integers.
 *
 * It takes 24 bytes, aligned to 8. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::longlong4.
 *
 * @see make_longlong3, @ref vector_types
 */
struct longlong3 { long long x, y, z; };

/**
 * @brief Builds a longlong3 from its components.
 *
 * @return The same value as `longlong3{x, y, z}`, with each argument converted to `long long`. All
 *   three are required: no overload repeats a single value.
 *
 * @see longlong3
 */
__host__ __device__ longlong3 make_longlong3(long long x, long long y, long long z);

/**
 * @brief A vector of four signed 64-bit integers.
 *
 * It takes 32 bytes, aligned to 16. A load of 32 bytes is split in two.
 *
 * @see make_longlong4, @ref vector_types
 */
struct longlong4 { long long x, y, z, w; };

/**
 * @brief Builds a longlong4 from its components.
 *
 * @return The same value as `longlong4{x, y, z, w}`, with each argument converted to `long long`.
 *   All four are required: no overload repeats a single value.
 *
 * @see longlong4
 */
__host__ __device__ longlong4 make_longlong4(long long x, long long y, long long z, long long w);

/**
 * @brief A vector of one unsigned 64-bit integer.
 *
 * It takes 8 bytes, aligned to 8. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `unsigned long long`: read `x`.
 *
 * @see make_ulonglong1, @ref vector_types
 */
struct ulonglong1 { unsigned long long x; };

/**
 * @brief Builds a ulonglong1 from its component.
 *
 * @return The same value as `ulonglong1{x}`, with the argument converted to `unsigned long long`.
 *
 * @see ulonglong1
 */
__host__ __device__ ulonglong1 make_ulonglong1(unsigned long long x);

/**
 * @brief A vector of two unsigned 64-bit integers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. An `unsigned long long *` cast
 * to this type must be aligned likewise, or the kernel faults.
 *
 * @see make_ulonglong2, @ref vector_types
 */
struct ulonglong2 { unsigned long long x, y; };

/**
 * @brief Builds a ulonglong2 from its components.
 *
 * @return The same value as `ulonglong2{x, y}`, with each argument converted to
 *   `unsigned long long`. Both are required: no overload repeats a single value.
 *
 * @see ulonglong2
 */
__host__ __device__ ulonglong2 make_ulonglong2(unsigned long long x, unsigned long long y);

/**
 * @brief A vector of three unsigned 64-bit integers.
 *
 * It takes 24 bytes, aligned to 8. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::ulonglong4.
 *
 * @see make_ulonglong3, @ref vector_types
 */
struct ulonglong3 { unsigned long long x, y, z; };

/**
 * @brief Builds a ulonglong3 from its components.
 *
 * @return The same value as `ulonglong3{x, y, z}`, with each argument converted to
 *   `unsigned long long`. All three are required: no overload repeats a single value.
 *
 * @see ulonglong3
 */
__host__ __device__ ulonglong3 make_ulonglong3(
    unsigned long long x, unsigned long long y, unsigned long long z);

/**
 * @brief A vector of four unsigned 64-bit integers.
 *
 * It takes 32 bytes, aligned to 16. A load of 32 bytes is split in two.
 *
 * @see make_ulonglong4, @ref vector_types
 */
struct ulonglong4 { unsigned long long x, y, z, w; };

/**
 * @brief Builds a ulonglong4 from its components.
 *
 * @return The same value as `ulonglong4{x, y, z, w}`, with each argument converted to
 *   `unsigned long long`. All four are required: no overload repeats a single value.
 *
 * @see ulonglong4
 */
__host__ __device__ ulonglong4 make_ulonglong4(
    unsigned long long x, unsigned long long y, unsigned long long z, unsigned long long w);

/**
 * @brief A vector of one single-precision number.
 *
 * It takes 4 bytes, aligned to 4. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `float`: read `x`.
 *
 * @see make_float1, @ref vector_types
 */
struct float1 { float x; };

/**
 * @brief Builds a float1 from its component.
 *
 * @return The same value as `float1{x}`, with the argument converted to `float`.
 *
 * @see float1
 */
__host__ __device__ float1 make_float1(float x);

/**
 * @brief A vector of two single-precision numbers.
 *
 * It takes 8 bytes, aligned to 8. One instruction loads it whole. A `float *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_float2, @ref vector_types
 */
struct float2 { float x, y; };

/**
 * @brief Builds a float2 from its components.
 *
 * @return The same value as `float2{x, y}`, with each argument converted to `float`. Both are
 *   required: no overload repeats a single value.
 *
 * @see float2
 */
__host__ __device__ float2 make_float2(float x, float y);

/**
 * @brief A vector of three single-precision numbers.
 *
 * It takes 12 bytes, aligned to 4. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::float4.
 *
 * @see make_float3, @ref vector_types
 */
struct float3 { float x, y, z; };

/**
 * @brief Builds a float3 from its components.
 *
 * @return The same value as `float3{x, y, z}`, with each argument converted to `float`. All three
 *   are required: no overload repeats a single value.
 *
 * @see float3
 */
__host__ __device__ float3 make_float3(float x, float y, float z);

/**
 * @brief A vector of four single-precision numbers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. A `float *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_float4, @ref vector_types
 */
struct float4 { float x, y, z, w; };

/**
 * @brief Builds a float4 from its components.
 *
 * @return The same value as `float4{x, y, z, w}`, with each argument converted to `float`. All
 *   four are required: no overload repeats a single value.
 *
 * @see float4
 */
__host__ __device__ float4 make_float4(float x, float y, float z, float w);

/**
 * @brief A vector of one double-precision number.
 *
 * It takes 8 bytes, aligned to 8. It lets generic code treat a scalar as a vector, but doesn't
 * convert to `double`: read `x`.
 *
 * @see make_double1, @ref vector_types
 */
struct double1 { double x; };

/**
 * @brief Builds a double1 from its component.
 *
 * @return The same value as `double1{x}`, with the argument converted to `double`.
 *
 * @see double1
 */
__host__ __device__ double1 make_double1(double x);

/**
 * @brief A vector of two double-precision numbers.
 *
 * It takes 16 bytes, aligned to 16. One instruction loads it whole. A `double *` cast to this type
 * must be aligned likewise, or the kernel faults.
 *
 * @see make_double2, @ref vector_types
 */
struct double2 { double x, y; };

/**
 * @brief Builds a double2 from its components.
 *
 * @return The same value as `double2{x, y}`, with each argument converted to `double`. Both are
 *   required: no overload repeats a single value.
 *
 * @see double2
 */
__host__ __device__ double2 make_double2(double x, double y);

/**
 * @brief A vector of three double-precision numbers.
 *
 * It takes 24 bytes, aligned to 8. It has no padding and is loaded one component at a time. OpenCL
 * pads its three-component vectors to four, so share such buffers as ::double4.
 *
 * @see make_double3, @ref vector_types
 */
struct double3 { double x, y, z; };

/**
 * @brief Builds a double3 from its components.
 *
 * @return The same value as `double3{x, y, z}`, with each argument converted to `double`. All
 *   three are required: no overload repeats a single value.
 *
 * @see double3
 */
__host__ __device__ double3 make_double3(double x, double y, double z);

/**
 * @brief A vector of four double-precision numbers.
 *
 * It takes 32 bytes, aligned to 16. A load of 32 bytes is split in two.
 *
 * @see make_double4, @ref vector_types
 */
struct double4 { double x, y, z, w; };

/**
 * @brief Builds a double4 from its components.
 *
 * @return The same value as `double4{x, y, z, w}`, with each argument converted to `double`. All
 *   four are required: no overload repeats a single value.
 *
 * @see double4
 */
__host__ __device__ double4 make_double4(double x, double y, double z, double w);

/** @} */
