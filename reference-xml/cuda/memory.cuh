/**
 * @defgroup memory Memory management
 * @brief Allocating device, pinned and managed memory, and copying between them.
 *
 * Sizes are in bytes, and the destination comes first. Each kind of memory has its own way to be
 * released:
 *
 * | Memory | Reachable from | Allocate | Release |
 * |---|---|---|---|
 * | Device | kernels | cudaMalloc() | cudaFree() |
 * | Managed | both sides | cudaMallocManaged() | cudaFree() |
 * | Pinned host | the host, and kernels if mapped | cudaHostAlloc() | cudaFreeHost() |
 * | Array | textures and surfaces | cudaMallocArray() | cudaFreeArray() |
 *
 * @code{.cu}
 * // Returns a device copy of the data, or a null pointer.
 * float *upload(const float *host, size_t n) {
 *     float *device = nullptr;
 *     if (cudaMalloc(&device, n * sizeof(float)) != cudaSuccess) return nullptr;
 *     if (cudaMemcpy(device, host, n * sizeof(float), cudaMemcpyHostToDevice) == cudaSuccess)
 *         return device;
 *     cudaFree(device);
 *     return nullptr;
 * }
 * @endcode
 * @{
 */

/**
 * @brief Allocates memory on the current device.
 *
 * The memory is uninitialised, and aligned to at least 256 bytes. In C++, a template accepts any
 * `T **` without a cast.
 *
 * @param[out] devPtr Receives a device pointer, which host code must not dereference.
 * @param size The number of bytes, not of elements.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation or ::cudaErrorInvalidValue.
 *
 * @note It is slow and may synchronise. Reuse buffers, or use cudaMallocAsync().
 *
 * @see cudaFree, cudaMemcpy, cudaMemset
 */
__host__ cudaError_t cudaMalloc(void **devPtr, size_t size);

/**
 * @brief Releases device or managed memory.
 *
 * It may wait for the device to go idle, and so may report an earlier kernel's fault. For memory
 * from cudaMallocAsync() it never waits: make sure that no queued work still uses it.
 *
 * @param devPtr Exactly what cudaMalloc(), cudaMallocPitch(), cudaMallocManaged() or
 *   cudaMallocAsync() gave, or a null pointer, which is ignored.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaFreeHost, cudaFreeArray, cudaFreeAsync
 */
__host__ cudaError_t cudaFree(void *devPtr);

/**
 * @brief Allocates a two-dimensional device buffer whose rows are padded for alignment.
 *
 * Row `y` starts at `(char *)base + y * pitch`.
 *
 * @param[out] devPtr Receives the device pointer.
 * @param[out] pitch Receives the distance between rows, in bytes.
 * @param width The bytes of data in each row.
 * @param height The number of rows.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation or ::cudaErrorInvalidValue.
 *
 * @warning A plain cudaMemcpy() ignores the padding and shears the image. Use cudaMemcpy2D().
 */
__host__ cudaError_t cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height);

/**
 * @brief Flag for managed memory that any stream on any device may use.
 *
 * It is the default of cudaMallocManaged().
 */
#define cudaMemAttachGlobal 0x01

/**
 * @brief Flag for managed memory that starts out attached to the host.
 *
 * A device without concurrent managed access must leave such memory from cudaMallocManaged() alone
 * until it is attached to a stream.
 */
#define cudaMemAttachHost 0x02

/**
 * @brief Allocates unified memory, which host and device reach through one pointer.
 *
 * The driver moves pages to the side that touches them, so the first access on each side can be
 * slow. Release it with cudaFree().
 *
 * @param[out] devPtr Receives the pointer.
 * @param size The number of bytes.
 * @param flags `cudaMemAttachGlobal` for use in any stream, or `cudaMemAttachHost` to start out
 *   attached to the host.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation, ::cudaErrorNotSupported or
 *   ::cudaErrorInvalidValue.
 *
 * @warning With no copy to wait for the kernel, you must synchronise yourself before reading its
 *   results.
 *
 * @see __managed__, cudaDeviceSynchronize
 */
__host__ cudaError_t cudaMallocManaged(void **devPtr, size_t size,
    unsigned int flags = cudaMemAttachGlobal);

/**
 * @brief Allocates device memory from a pool, in stream order.
 *
 * The pointer is known at once, but only work that is ordered after this point of the stream may
 * use it. It exists from CUDA 11.2.
 *
 * @param[out] devPtr Receives the device pointer.
 * @param size The number of bytes.
 * @param stream The stream that orders the allocation.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation, ::cudaErrorNotSupported or
 *   ::cudaErrorInvalidValue.
 *
 * @see cudaFreeAsync, cudaMalloc
 */
__host__ cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t stream);

/**
 * @brief Returns device memory to its pool once a stream reaches this point.
 *
 * @param devPtr Memory from cudaMallocAsync().
 * @param stream The stream that orders the release.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorNotSupported.
 *
 * @warning Uses in other streams must be ordered before it, with cudaStreamWaitEvent().
 */
__host__ cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t stream);

/**
 * @brief Allocates pinned (page-locked) host memory.
 *
 * The GPU can transfer it directly, so copies are faster and cudaMemcpyAsync() can overlap other
 * work. It equals cudaHostAlloc() with default flags.
 *
 * @param[out] ptr Receives a host pointer, to be released with cudaFreeHost().
 * @param size The number of bytes. Pinned memory can't be swapped out, so too much of it starves
 *   the system.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation or ::cudaErrorInvalidValue.
 */
__host__ cudaError_t cudaMallocHost(void **ptr, size_t size);

/**
 * @brief Allocates pinned host memory, optionally mapped for use by kernels.
 *
 * Pinning is slow, and takes memory from the operating system: allocate a few buffers and reuse
 * them.
 *
 * @param[out] pHost Receives a host pointer, to be released with cudaFreeHost().
 * @param size The number of bytes.
 * @param flags ::cudaHostAllocDefault, or a bitwise or of ::cudaHostAllocPortable,
 *   ::cudaHostAllocMapped and ::cudaHostAllocWriteCombined.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation or ::cudaErrorInvalidValue.
 *
 * @see cudaMallocHost, cudaHostGetDevicePointer
 */
__host__ cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags);

/**
 * @brief Flag for plain pinned memory.
 *
 * With it, cudaHostAlloc() does the same as cudaMallocHost(). Under unified addressing, such
 * memory is portable and mapped anyway.
 */
#define cudaHostAllocDefault 0x00

/**
 * @brief Flag for memory that counts as pinned on every device.
 *
 * Without unified addressing, memory from cudaHostAlloc() otherwise speeds up copies only for the
 * device that was current at the time.
 */
#define cudaHostAllocPortable 0x01

/**
 * @brief Flag for pinned memory that kernels can access in place (zero-copy).
 *
 * Pass it to cudaHostAlloc(), and get the kernel's pointer from cudaHostGetDevicePointer(). On a
 * discrete GPU each access crosses the bus, so it pays only for data that is read or written once.
 */
#define cudaHostAllocMapped 0x02

/**
 * @brief Flag for pinned memory that bypasses the CPU's caches.
 *
 * Uploads from it can be faster, but the CPU reads it very slowly. Give it to cudaHostAlloc() only
 * for buffers that the host just writes.
 */
#define cudaHostAllocWriteCombined 0x04

/**
 * @brief Gets the address at which kernels see mapped host memory.
 *
 * Nothing is copied: both pointers lead to the same bytes, so synchronise before the host reads
 * what a kernel wrote.
 *
 * @param[out] pDevice Receives the device pointer, which under unified addressing is usually
 *   `pHost` itself.
 * @param pHost Memory allocated with ::cudaHostAllocMapped.
 * @param flags Must be 0.
 * @return ::cudaSuccess, or ::cudaErrorInvalidValue if the memory isn't mapped.
 *
 * @see cudaHostAlloc
 */
__host__ cudaError_t cudaHostGetDevicePointer(void **pDevice, void *pHost, unsigned int flags);

/**
 * @brief Releases pinned host memory.
 *
 * @param ptr What cudaMallocHost() or cudaHostAlloc() gave. Never pass such memory to `free` or
 *   `delete`.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaFree
 */
__host__ cudaError_t cudaFreeHost(void *ptr);

/**
 * @brief The direction of a copy.
 *
 * The names put the source first, although the copy functions take the destination first. A
 * direction that contradicts the pointers is undefined behaviour, which ::cudaMemcpyDefault
 * avoids.
 *
 * @see cudaMemcpy
 */
enum cudaMemcpyKind {
    cudaMemcpyHostToHost = 0,     /**< Both pointers are to host memory. */
    cudaMemcpyHostToDevice = 1,   /**< An upload: from a host source to a device destination. */
    cudaMemcpyDeviceToHost = 2,   /**< A download: from a device source to a host destination. */
    cudaMemcpyDeviceToDevice = 3, /**< Within device memory; the host doesn't wait for it. */
    cudaMemcpyDefault = 4         /**< Inferred from the pointers; needs unified addressing. */
};

/**
 * @brief Copies bytes between host and device, or within either.
 *
 * The copy takes its turn in the default stream. A download has finished when the call returns, so
 * it also waits for the kernels before it. After an upload the source may be reused at once.
 *
 * @param[out] dst The destination, which must not overlap the source.
 * @param src The source.
 * @param count The number of bytes.
 * @param kind The direction.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidMemcpyDirection. An error
 *   such as ::cudaErrorIllegalAddress comes from an earlier kernel.
 *
 * @note Each call has a fixed cost, so one large copy beats many small ones.
 *
 * @see cudaMemcpyAsync, cudaMemcpy2D, cudaMemcpyToSymbol
 */
__host__ cudaError_t cudaMemcpy(void *dst, const void *src, size_t count, cudaMemcpyKind kind);

/**
 * @brief Queues a copy between host and device, or within either, in a stream.
 *
 * Leave both buffers alone until the stream has passed the copy.
 *
 * @param[out] dst The destination, which must not overlap the source.
 * @param src The source.
 * @param count The number of bytes.
 * @param kind The direction.
 * @param stream The stream to queue on.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidMemcpyDirection.
 *
 * @warning Unless the host memory is pinned, the call may block and overlap nothing.
 *
 * @see cudaMallocHost, cudaStreamSynchronize, cudaMemcpy
 */
__host__ cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
    cudaStream_t stream = 0);

/**
 * @brief Copies a rectangle between buffers with different row spacing.
 *
 * @param[out] dst The destination's first row.
 * @param dpitch Bytes from one destination row to the next.
 * @param src The source's first row. The source is one flat buffer, not an array of row pointers.
 * @param spitch Bytes from one source row to the next.
 * @param width Bytes to copy from each row; at most either pitch.
 * @param height The number of rows.
 * @param kind The direction.
 * @return ::cudaSuccess, ::cudaErrorInvalidPitchValue, ::cudaErrorInvalidValue or
 *   ::cudaErrorInvalidMemcpyDirection.
 *
 * @see cudaMallocPitch
 */
__host__ cudaError_t cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch,
    size_t width, size_t height, cudaMemcpyKind kind);

/**
 * @brief Copies bytes into a device or constant variable.
 *
 * @param symbol The `__device__` or `__constant__` variable. In C++ pass the variable itself, with
 *   no `&` and no quotes.
 * @param src The source.
 * @param count The number of bytes.
 * @param offset Where to start within the variable, in bytes.
 * @param kind The direction; the destination is always the device.
 * @return ::cudaSuccess, ::cudaErrorInvalidSymbol, ::cudaErrorInvalidValue,
 *   ::cudaErrorInvalidMemcpyDirection or ::cudaErrorNoKernelImageForDevice.
 *
 * @see cudaMemcpyFromSymbol, __constant__
 */
__host__ cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *src, size_t count,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice);

/**
 * @brief Copies bytes out of a device or constant variable.
 *
 * If the variable is a pointer, this copies the pointer and not what it points to.
 *
 * @param[out] dst The destination.
 * @param symbol The `__device__` or `__constant__` variable. In C++ pass the variable itself, with
 *   no `&` and no quotes.
 * @param count The number of bytes.
 * @param offset Where to start within the variable, in bytes.
 * @param kind The direction; the source is always the device.
 * @return ::cudaSuccess, ::cudaErrorInvalidSymbol, ::cudaErrorInvalidValue,
 *   ::cudaErrorInvalidMemcpyDirection or ::cudaErrorNoKernelImageForDevice.
 *
 * @see cudaMemcpyToSymbol, __device__
 */
__host__ cudaError_t cudaMemcpyFromSymbol(void *dst, const void *symbol, size_t count,
    size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost);

/**
 * @brief Fills device memory with one byte value.
 *
 * It takes its turn in the default stream, and can return before the fill is done, unless the
 * memory is pinned host memory.
 *
 * @param[out] devPtr The first byte.
 * @param value The byte to store.
 * @param count The number of bytes.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @warning Filling an `int` array with 1 makes each element `0x01010101`. For values other than 0
 *   and −1, write a kernel.
 *
 * @see cudaMemsetAsync
 */
__host__ cudaError_t cudaMemset(void *devPtr, int value, size_t count);

/**
 * @brief Queues a byte fill in a stream.
 *
 * The usual way to zero a counter ahead of a kernel in the same stream.
 *
 * @param[out] devPtr The first byte.
 * @param value The value for every byte, not for every element.
 * @param count The number of bytes.
 * @param stream The stream to queue on.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaMemset
 */
__host__ cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count,
    cudaStream_t stream = 0);

/**
 * @brief Reports the current device's free and total memory.
 *
 * Other processes and fragmentation mean that an allocation of the free amount can still fail.
 *
 * @param[out] free Receives the free bytes.
 * @param[out] total Receives the total bytes.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaMalloc
 */
__host__ cudaError_t cudaMemGetInfo(size_t *free, size_t *total);

/** @} */
