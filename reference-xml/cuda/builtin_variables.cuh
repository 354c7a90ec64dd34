/**
 * @defgroup builtin_variables Built-in variables
 * @brief A thread's position in its block, and the block's position in the grid.
 *
 * A launch creates a *grid* of equally sized *blocks* of threads, each in up to three dimensions.
 * These variables exist only in device code; you can neither assign to them nor take their
 * address. Their components are unsigned 32-bit integers, so widen before multiplying if an index
 * can reach \f$2^{32}\f$.
 *
 * @code{.cu}
 * // A grid-stride loop covers n elements with a grid of any size.
 * __global__ void scale(float *data, size_t n, float factor) {
 *     size_t stride = (size_t)gridDim.x * blockDim.x;
 *     for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
 *         data[i] *= factor;
 * }
 * @endcode
 * @{
 */

/**
 * @brief Index of the calling thread within its block.
 *
 * Each of `x`, `y` and `z` runs from 0 to one less than that component of ::blockDim. The index in
 * the whole grid is `blockIdx.x * blockDim.x + threadIdx.x`.
 *
 * @note Warps are formed with `x` varying fastest. Let `x` index adjacent addresses, so that a
 *   warp's loads combine into few transactions.
 *
 * @see blockIdx, warpSize
 */
extern const uint3 threadIdx;

/**
 * @brief Index of the calling thread's block within the grid.
 *
 * Each of `x`, `y` and `z` runs from 0 to one less than that component of ::gridDim.
 *
 * @warning Blocks may run in any order, together or one after another. Don't assume that a lower
 *   index has finished, or even started.
 *
 * @see threadIdx, blockDim
 */
extern const uint3 blockIdx;

/**
 * @brief Number of threads in a block, along each dimension.
 *
 * It is the launch's second setting, with 1 for unused dimensions. A block holds at most 1024
 * threads, and at most 64 along `z`. A total that isn't a multiple of 32 wastes lanes in the last
 * warp.
 *
 * @note It isn't a compile-time constant, so it can't size a `__shared__` array.
 *
 * @see threadIdx, gridDim
 */
extern const dim3 blockDim;

/**
 * @brief Number of blocks in the grid, along each dimension.
 *
 * It is the launch's first setting. `x` can reach \f$2^{31} - 1\f$, but `y` and `z` only 65535.
 *
 * @warning It counts blocks, whereas OpenCL's global size counts threads. The number of threads
 *   along `x` is `gridDim.x * blockDim.x`.
 *
 * @see blockIdx, blockDim
 */
extern const dim3 gridDim;

/**
 * @brief Number of threads in a warp: 32 on every NVIDIA GPU so far.
 *
 * In a one-dimensional block, a thread's lane is `threadIdx.x % warpSize` and its warp is
 * `threadIdx.x / warpSize`.
 *
 * @note nvcc doesn't treat it as a constant expression, so array sizes and template arguments need
 *   a constant of your own.
 *
 * @see @ref warp, threadIdx
 */
extern const int warpSize;

/** @} */
