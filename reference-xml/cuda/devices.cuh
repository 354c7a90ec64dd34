/**
 * @defgroup devices Devices and kernel launches
 * @brief Finding, choosing and waiting for GPUs, and launching kernels on them.
 *
 * The runtime starts itself on first use, which makes that first call slow. Each host thread has a
 * *current device*, 0 by default, to which its allocations and launches go.
 *
 * @code{.cu}
 * void list_devices() {
 *     int count = 0;
 *     if (cudaGetDeviceCount(&count) != cudaSuccess) return;
 *     for (int device = 0; device < count; device++) {
 *         cudaDeviceProp p;
 *         if (cudaGetDeviceProperties(&p, device) == cudaSuccess)
 *             printf("%s, compute capability %d.%d\n", p.name, p.major, p.minor);
 *     }
 * }
 * @endcode
 * @{
 */

/**
 * @brief Counts the GPUs that this process can use.
 *
 * The environment variable `CUDA_VISIBLE_DEVICES` hides and renumbers devices.
 *
 * @param[out] count Receives the count.
 * @return ::cudaSuccess, ::cudaErrorNoDevice or ::cudaErrorInsufficientDriver.
 *
 * @warning A machine without a GPU gives an error, not just a count of zero. Check the result.
 *
 * @see cudaSetDevice, cudaGetDeviceProperties
 */
__host__ cudaError_t cudaGetDeviceCount(int *count);

/**
 * @brief Chooses the GPU for the calling host thread.
 *
 * Later allocations, streams, events and launches belong to that device. Work already queued on
 * another goes on running.
 *
 * @param device From 0 to one less than the count from cudaGetDeviceCount().
 * @return ::cudaSuccess, ::cudaErrorInvalidDevice or ::cudaErrorDevicesUnavailable.
 *
 * @warning A new host thread doesn't inherit the choice, and starts on device 0.
 *
 * @see cudaGetDevice
 */
__host__ cudaError_t cudaSetDevice(int device);

/**
 * @brief Tells which GPU is current for the calling host thread.
 *
 * A library that switches devices should save this and restore it before returning.
 *
 * @param[out] device Receives the device's number.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaSetDevice
 */
__host__ cudaError_t cudaGetDevice(int *device);

/**
 * @brief A GPU's name, limits and features.
 *
 * cudaGetDeviceProperties() fills it in. These are the members most often needed; the real
 * structure has many more, and its layout changes between toolkit releases.
 */
struct cudaDeviceProp {
    char name[256];                    /**< The product name. */
    size_t totalGlobalMem;             /**< Bytes of device memory, free or not. */
    size_t sharedMemPerBlock;          /**< Default limit on a block's shared memory, in bytes. */
    int regsPerBlock;                  /**< 32-bit registers that a block's threads may use. */
    int maxThreadsPerBlock;            /**< Limit on the product of a block's dimensions. */
    int maxThreadsDim[3];              /**< Limit on each dimension of a block. */
    int maxGridSize[3];                /**< Limit on each dimension of a grid, in blocks. */
    size_t totalConstMem;              /**< Bytes of constant memory. */
    int major;                         /**< The 8 of compute capability 8.6. */
    int minor;                         /**< The 6 of compute capability 8.6. */
    int multiProcessorCount;           /**< How many multiprocessors share out the blocks. */
    int integrated;                    /**< Non-zero if the GPU uses the host's own memory. */
    int canMapHostMemory;              /**< Non-zero if kernels can reach mapped host memory. */
    int asyncEngineCount;              /**< How many copies can overlap a running kernel. */
    int unifiedAddressing;             /**< Non-zero if host and device share an address space. */
    int maxThreadsPerMultiProcessor;   /**< Threads that can be resident on one multiprocessor. */
    int managedMemory;                 /**< Non-zero if cudaMallocManaged() works. */
    int concurrentManagedAccess;       /**< Non-zero if the host may touch it during a kernel. */
};

/**
 * @brief Reads a GPU's name, limits and features.
 *
 * @param[out] prop Receives the properties.
 * @param device The device's number; it needn't be the current one.
 * @return ::cudaSuccess or ::cudaErrorInvalidDevice.
 *
 * @note It gathers every property, and can be slow. Call it once and keep the result.
 *
 * @see cudaDeviceProp, cudaMemGetInfo
 */
__host__ cudaError_t cudaGetDeviceProperties(cudaDeviceProp *prop, int device);

/**
 * @brief Flag that leaves it to the runtime how a host thread waits.
 *
 * It is the default of cudaSetDeviceFlags(): the thread spins if there are enough CPU cores, and
 * otherwise yields.
 */
#define cudaDeviceScheduleAuto 0x00

/**
 * @brief Flag that makes a host thread spin while it waits for the device.
 *
 * Give it to cudaSetDeviceFlags() for the lowest latency. It keeps a CPU core busy.
 */
#define cudaDeviceScheduleSpin 0x01

/**
 * @brief Flag that makes a host thread yield while it waits for the device.
 *
 * Give it to cudaSetDeviceFlags() to let other threads run, at some cost in latency.
 */
#define cudaDeviceScheduleYield 0x02

/**
 * @brief Flag that makes a host thread sleep while it waits for the device.
 *
 * Give it to cudaSetDeviceFlags() to use the least CPU time.
 */
#define cudaDeviceScheduleBlockingSync 0x04

/**
 * @brief Flag that lets kernels access pinned host memory in place.
 *
 * Current runtimes have it on whether or not cudaSetDeviceFlags() is given it.
 */
#define cudaDeviceMapHost 0x08

/**
 * @brief Sets how the host waits for the current device, and other options.
 *
 * | Flag | Effect |
 * |---|---|
 * | `cudaDeviceScheduleAuto` | The default: spin or yield, depending on how many CPU cores there are. |
 * | `cudaDeviceScheduleSpin` | Busy-wait: the lowest latency, at the cost of a core. |
 * | `cudaDeviceScheduleYield` | Poll, but let other threads run. |
 * | `cudaDeviceScheduleBlockingSync` | Sleep until the device is done. |
 * | `cudaDeviceMapHost` | Allow mapped host memory; always on in current runtimes. |
 *
 * @param flags One scheduling flag, optionally combined with the others by bitwise or.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @note Call it right after cudaSetDevice(). Older runtimes refuse it once the device is in use.
 *
 * @see cudaHostAllocMapped, cudaDeviceSynchronize
 */
__host__ cudaError_t cudaSetDeviceFlags(unsigned int flags);

/**
 * @brief The resources that cudaDeviceSetLimit can resize.
 *
 * These are the common ones; others concern dynamic parallelism and the L2 cache.
 */
enum cudaLimit {
    cudaLimitStackSize = 0,      /**< Bytes of stack for each thread; recursion may need more. */
    cudaLimitPrintfFifoSize = 1, /**< Bytes in the buffer behind the device's printf(). */
    cudaLimitMallocHeapSize = 2  /**< Bytes in the heap behind the device's malloc(). */
};

/**
 * @brief Resizes the current device's stack, print buffer or heap.
 *
 * @param limit The resource.
 * @param value Its size in bytes, which the driver may round.
 * @return ::cudaSuccess, ::cudaErrorUnsupportedLimit, ::cudaErrorInvalidValue or
 *   ::cudaErrorMemoryAllocation.
 *
 * @warning The print buffer and the heap can't be resized once a kernel that uses them has been
 *   launched.
 *
 * @see printf, malloc
 */
__host__ cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value);

/**
 * @brief Waits until the current device has finished all its queued work.
 *
 * Faults in earlier kernels surface here, and the device's printf() output is flushed.
 *
 * @return ::cudaSuccess, or the error of some earlier work, such as ::cudaErrorIllegalAddress.
 *
 * @note It waits for every stream. cudaStreamSynchronize() lets the others keep overlapping with
 *   the host.
 */
__host__ cudaError_t cudaDeviceSynchronize();

/**
 * @brief Tears down this process's state on the current device.
 *
 * Allocations, streams and events become invalid, in every host thread. Memory from
 * cudaMallocAsync() is the exception: it stays allocated until you release it. A program needn't
 * call it before exiting.
 *
 * @return ::cudaSuccess, or an earlier asynchronous error.
 *
 * @warning Destructors that run afterwards and free device resources will use dead handles.
 *
 * @see cudaDeviceSynchronize
 */
__host__ cudaError_t cudaDeviceReset();

/**
 * @brief The old name of cudaDeviceSynchronize.
 *
 * It waits for all the work on the current device, whichever host thread queued it. It has nothing
 * to do with __syncthreads().
 *
 * @return ::cudaSuccess, or the error of some earlier work.
 *
 * @deprecated Call cudaDeviceSynchronize(), which behaves the same.
 */
__host__ cudaError_t cudaThreadSynchronize();

/**
 * @brief The old name of cudaDeviceReset.
 *
 * It ends no thread: it destroys the whole process's state on the current device. Old samples call
 * it last, where it can simply be deleted.
 *
 * @return ::cudaSuccess, or an earlier asynchronous error.
 *
 * @deprecated Call cudaDeviceReset(), which behaves the same.
 */
__host__ cudaError_t cudaThreadExit();

/**
 * @brief Launches a kernel through a function call instead of the triple angle brackets.
 *
 * It returns without waiting for the kernel. Nothing checks the arguments' types.
 *
 * @param func The `__global__` function.
 * @param grid The number of blocks, not of threads. No dimension may be 0.
 * @param block The number of threads in each block.
 * @param args One pointer to each argument, in order. For a pointer argument, pass the pointer's
 *   own address.
 * @param sharedMem Bytes of dynamic shared memory for each block.
 * @param stream The stream to queue on; 0 for the default one.
 * @return ::cudaSuccess, ::cudaErrorInvalidConfiguration, ::cudaErrorLaunchOutOfResources,
 *   ::cudaErrorInvalidDeviceFunction, ::cudaErrorNoKernelImageForDevice or
 *   ::cudaErrorUnsupportedPtxVersion.
 *
 * @see __global__
 */
__host__ cudaError_t cudaLaunchKernel(const void *func, dim3 grid, dim3 block, void **args,
    size_t sharedMem, cudaStream_t stream);

/**
 * @brief Works out how many blocks of a kernel fit on one multiprocessor at once.
 *
 * Multiplied by the number of multiprocessors, that is a good grid size for a grid-stride loop.
 * More resident blocks hide latency better, but aren't always faster.
 *
 * @param[out] numBlocks Receives the count.
 * @param func The kernel.
 * @param blockSize The threads in each block.
 * @param sharedMem Bytes of dynamic shared memory for each block.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidDeviceFunction.
 *
 * @see __launch_bounds__, cudaDeviceProp
 */
__host__ cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks,
    const void *func, int blockSize, size_t sharedMem);

/** @} */
