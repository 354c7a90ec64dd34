/**
 * @defgroup device_library Device-side C library
 * @brief Printing, heap allocation, timing and other utilities inside kernels.
 *
 * Only a small part of the C library exists on the device. There are no files, and so no `fprintf`
 * or `FILE`: those are for host code only.
 *
 * @code{.cu}
 * __global__ void report_negatives(const float *data, int n) {
 *     int i = blockIdx.x * blockDim.x + threadIdx.x;
 *     if (i < n && data[i] < 0.0f) printf("data[%d] = %g\n", i, data[i]);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Prints formatted text from a kernel to the host's standard output.
 *
 * Every thread that reaches the call prints, in no particular order. The text waits in a ring
 * buffer until the host synchronises or launches again; when the buffer is full, the oldest text
 * is lost. cudaDeviceSetLimit() enlarges it.
 *
 * @param format A C format string, followed by at most 32 arguments.
 * @return The number of arguments, not of characters as in C; negative on an error.
 *
 * @warning Nothing is flushed when the program exits. Call cudaDeviceSynchronize() first.
 *
 * @see fprintf
 */
__device__ int printf(const char *format, ...);

/**
 * @brief Prints formatted text to a file, from host code only.
 *
 * This is the host's C function, typically used to report cudaGetErrorString() on `stderr`. A
 * kernel can't call it: use printf() there, or copy the data back and write it from the host.
 *
 * @param stream An open file.
 * @param format A C format string, followed by its arguments.
 * @return The number of characters written, or a negative value on an error.
 */
__host__ int fprintf(FILE *stream, const char *format, ...);

/**
 * @brief Allocates global memory from the device heap, inside a kernel.
 *
 * Each calling thread gets its own allocation, aligned to 16 bytes, which outlives the kernel
 * until free() releases it. The heap holds 8 MB unless cudaDeviceSetLimit() enlarges it before the
 * first kernel that uses it.
 *
 * @param size The number of bytes.
 * @return The uninitialised memory, or a null pointer if the heap is exhausted.
 *
 * @warning Runtime calls such as cudaMemcpy() and cudaFree() don't accept this memory.
 *
 * @see cudaMalloc
 */
__device__ void *malloc(size_t size);

/**
 * @brief Returns memory to the device heap, inside a kernel.
 *
 * Any thread may release an allocation, even in a later kernel, but only once.
 *
 * @param pointer A result of the device's malloc(), or a null pointer, which is ignored. Memory
 *   from cudaMalloc() needs cudaFree() instead.
 */
__device__ void free(void *pointer);

/**
 * @brief Copies bytes within device code.
 *
 * The calling thread does the whole copy, possibly byte by byte. For large buffers, let each
 * thread copy one element.
 *
 * @param[out] dst The destination, which must not overlap the source.
 * @param src The source.
 * @param count The number of bytes.
 * @return `dst`.
 *
 * @see cudaMemcpy, memset
 */
__device__ void *memcpy(void *dst, const void *src, size_t count);

/**
 * @brief Fills bytes within device code.
 *
 * The calling thread does all the work. To clear a shared array, let each thread clear a part, and
 * then call __syncthreads().
 *
 * @param[out] dst The first byte.
 * @param value The byte to store; only its low 8 bits count.
 * @param count The number of bytes.
 * @return `dst`.
 *
 * @see cudaMemset, memcpy
 */
__device__ void *memset(void *dst, int value, size_t count);

/**
 * @brief Reads the multiprocessor's cycle counter.
 *
 * The difference between two readings in one thread includes the cycles given to other warps in
 * between.
 *
 * @return The count of clock cycles.
 *
 * @note Each multiprocessor has its own counter, and the clock rate varies. Time whole kernels
 *   with cudaEventElapsedTime().
 */
__device__ long long clock64();

/**
 * @brief Loads from global memory through the read-only data cache.
 *
 * The other integer types, and most vectors of two or four components, have overloads too. The
 * compiler often does this by itself for `const` pointers marked `__restrict__`.
 *
 * @param address A naturally aligned location in global memory.
 * @return The value stored there.
 *
 * @warning No thread may write the location while the kernel runs, or the load can return stale
 *   data.
 *
 * @see __restrict__
 */
__device__ int __ldg(const int *address);
__device__ unsigned int __ldg(const unsigned int *address);
__device__ long long __ldg(const long long *address);
__device__ unsigned long long __ldg(const unsigned long long *address);
__device__ float __ldg(const float *address);
__device__ double __ldg(const double *address);
__device__ int2 __ldg(const int2 *address);
__device__ int4 __ldg(const int4 *address);
__device__ float2 __ldg(const float2 *address);
__device__ float4 __ldg(const float4 *address);
__device__ double2 __ldg(const double2 *address);

/**
 * @brief Aborts the running kernel.
 *
 * All its threads stop, and the host's next synchronisation returns an error.
 *
 * @warning The error is sticky: the process can do no more work on that device. For a failure that
 *   you can recover from, set a flag in global memory and return.
 *
 * @see @ref errors
 */
__device__ void __trap();

/** @} */
