/**
 * @defgroup warp Warp vote and shuffle
 * @brief Exchanging values among the 32 threads of a warp, without shared memory.
 *
 * A thread's position in its warp is its *lane*. The first argument of each `_sync` function is a
 * mask with one bit for each lane that takes part. The caller's own bit must be set, and every
 * named lane that hasn't exited must make the same call with the same mask. These functions don't
 * order memory accesses; __syncwarp() does.
 *
 * The old `__shfl`, `__any`, `__all` and `__ballot`, which had no mask, are unavailable from
 * compute capability 7.0.
 *
 * @code{.cu}
 * // All 32 lanes must call this. Lane 0 gets the total.
 * __device__ float warp_sum(float value) {
 *     for (int delta = 16; delta > 0; delta /= 2)
 *         value += __shfl_down_sync(0xffffffff, value, delta);
 *     return value;
 * }
 * @endcode
 * @{
 */

/**
 * @brief Warp vote: tells whether a condition holds in every participating lane.
 *
 * All lanes get the same answer, so a branch on it doesn't diverge.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param predicate This lane's condition.
 * @return Non-zero if no participant passed zero.
 *
 * @see __any_sync, __ballot_sync, __syncthreads_and
 */
__device__ int __all_sync(unsigned int mask, int predicate);

/**
 * @brief Warp vote: tells whether a condition holds in at least one participating lane.
 *
 * Looping on it keeps finished lanes available for shuffles until the last lane is done.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param predicate This lane's condition.
 * @return Non-zero if some participant passed a non-zero value.
 *
 * @see __all_sync, __ballot_sync, __syncthreads_or
 */
__device__ int __any_sync(unsigned int mask, int predicate);

/**
 * @brief Warp vote: gathers one bit from each participating lane.
 *
 * Call it before a branch to get the mask for the calls inside.
 * `__popc(votes & ((1u << lane) - 1))` is a lane's rank among those that voted yes.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param predicate This lane's condition.
 * @return A word whose bit \f$i\f$ is set if lane \f$i\f$ took part and passed a non-zero value.
 *
 * @see __popc, __ffs, __activemask
 */
__device__ unsigned int __ballot_sync(unsigned int mask, int predicate);

/**
 * @brief The lanes that happen to be executing together with the caller.
 *
 * @return One bit for each active lane.
 *
 * @warning It doesn't synchronise, and lanes in the same branch needn't be active together. To
 *   learn which lanes take a branch, call __ballot_sync() before it.
 */
__device__ unsigned int __activemask();

/**
 * @brief Warp shuffle: reads a value from a lane given by number.
 *
 * With the same `lane` everywhere, it broadcasts.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value What this lane offers.
 * @param lane The source lane within the group, taken modulo `width`.
 * @param width Splits the warp into groups of this size, a power of two up to 32.
 * @return The source lane's `value`.
 *
 * @warning Reading from a lane that doesn't take part gives an undefined value.
 *
 * @see __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync
 */
__device__ int __shfl_sync(unsigned int mask, int value, int lane, int width = warpSize);
__device__ unsigned int __shfl_sync(unsigned int mask, unsigned int value, int lane,
    int width = warpSize);
__device__ long __shfl_sync(unsigned int mask, long value, int lane, int width = warpSize);
__device__ unsigned long __shfl_sync(unsigned int mask, unsigned long value, int lane,
    int width = warpSize);
__device__ long long __shfl_sync(unsigned int mask, long long value, int lane,
    int width = warpSize);
__device__ unsigned long long __shfl_sync(unsigned int mask, unsigned long long value, int lane,
    int width = warpSize);
__device__ float __shfl_sync(unsigned int mask, float value, int lane, int width = warpSize);
__device__ double __shfl_sync(unsigned int mask, double value, int lane, int width = warpSize);

/**
 * @brief Warp shuffle: reads a value from a lower lane.
 *
 * The step of a prefix sum. Add the result only where the lane number is at least `delta`, or the
 * first lanes count themselves twice.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value What this lane offers.
 * @param delta How many lanes lower the source is.
 * @param width Splits the warp into groups of this size, a power of two up to 32.
 * @return The source lane's `value`. The first `delta` lanes of each group get their own back.
 *
 * @warning Reading from a lane that doesn't take part gives an undefined value.
 *
 * @see __shfl_down_sync, __shfl_sync
 */
__device__ int __shfl_up_sync(unsigned int mask, int value, unsigned int delta,
    int width = warpSize);
__device__ unsigned int __shfl_up_sync(unsigned int mask, unsigned int value, unsigned int delta,
    int width = warpSize);
__device__ long __shfl_up_sync(unsigned int mask, long value, unsigned int delta,
    int width = warpSize);
__device__ unsigned long __shfl_up_sync(unsigned int mask, unsigned long value, unsigned int delta,
    int width = warpSize);
__device__ long long __shfl_up_sync(unsigned int mask, long long value, unsigned int delta,
    int width = warpSize);
__device__ unsigned long long __shfl_up_sync(unsigned int mask, unsigned long long value,
    unsigned int delta, int width = warpSize);
__device__ float __shfl_up_sync(unsigned int mask, float value, unsigned int delta,
    int width = warpSize);
__device__ double __shfl_up_sync(unsigned int mask, double value, unsigned int delta,
    int width = warpSize);

/**
 * @brief Warp shuffle: reads a value from a higher lane.
 *
 * The step of a tree reduction, after which only the first lane holds the total.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value What this lane offers.
 * @param delta How many lanes higher the source is.
 * @param width Splits the warp into groups of this size, a power of two up to 32.
 * @return The source lane's `value`. The last `delta` lanes of each group get their own back, not
 *   zero.
 *
 * @warning Reading from a lane that doesn't take part gives an undefined value.
 *
 * @see __shfl_up_sync, __shfl_xor_sync, __reduce_add_sync
 */
__device__ int __shfl_down_sync(unsigned int mask, int value, unsigned int delta,
    int width = warpSize);
__device__ unsigned int __shfl_down_sync(unsigned int mask, unsigned int value, unsigned int delta,
    int width = warpSize);
__device__ long __shfl_down_sync(unsigned int mask, long value, unsigned int delta,
    int width = warpSize);
__device__ unsigned long __shfl_down_sync(unsigned int mask, unsigned long value,
    unsigned int delta, int width = warpSize);
__device__ long long __shfl_down_sync(unsigned int mask, long long value, unsigned int delta,
    int width = warpSize);
__device__ unsigned long long __shfl_down_sync(unsigned int mask, unsigned long long value,
    unsigned int delta, int width = warpSize);
__device__ float __shfl_down_sync(unsigned int mask, float value, unsigned int delta,
    int width = warpSize);
__device__ double __shfl_down_sync(unsigned int mask, double value, unsigned int delta,
    int width = warpSize);

/**
 * @brief Warp shuffle: swaps values between lanes whose numbers differ in given bits.
 *
 * The butterfly pattern: a reduction with 16, 8, 4, 2 and 1 leaves the total in every lane.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value What this lane offers.
 * @param laneMask Combined with the caller's lane number by exclusive or, to give the source.
 * @param width Splits the warp into groups of this size, a power of two up to 32.
 * @return The source lane's `value`, or the caller's own if the source lies in a later group.
 *
 * @warning Reading from a lane that doesn't take part gives an undefined value.
 *
 * @see __shfl_down_sync, __shfl_sync
 */
__device__ int __shfl_xor_sync(unsigned int mask, int value, int laneMask, int width = warpSize);
__device__ unsigned int __shfl_xor_sync(unsigned int mask, unsigned int value, int laneMask,
    int width = warpSize);
__device__ long __shfl_xor_sync(unsigned int mask, long value, int laneMask, int width = warpSize);
__device__ unsigned long __shfl_xor_sync(unsigned int mask, unsigned long value, int laneMask,
    int width = warpSize);
__device__ long long __shfl_xor_sync(unsigned int mask, long long value, int laneMask,
    int width = warpSize);
__device__ unsigned long long __shfl_xor_sync(unsigned int mask, unsigned long long value,
    int laneMask, int width = warpSize);
__device__ float __shfl_xor_sync(unsigned int mask, float value, int laneMask,
    int width = warpSize);
__device__ double __shfl_xor_sync(unsigned int mask, double value, int laneMask,
    int width = warpSize);

/**
 * @brief Sums an integer across the lanes of a warp.
 *
 * The sum wraps around at 32 bits. It needs compute capability 8.0; on older GPUs, and for
 * floating point, loop over __shfl_xor_sync().
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value This lane's contribution.
 * @return The sum, in every participating lane.
 */
__device__ int __reduce_add_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_add_sync(unsigned int mask, unsigned int value);

/**
 * @brief Finds the least integer across the lanes of a warp.
 *
 * The argument's type decides whether the comparison is signed. It needs compute capability 8.0;
 * on older GPUs, and for floating point, loop over __shfl_xor_sync().
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value This lane's contribution.
 * @return The minimum, in every participating lane.
 */
__device__ int __reduce_min_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_min_sync(unsigned int mask, unsigned int value);

/**
 * @brief Finds the greatest integer across the lanes of a warp.
 *
 * The argument's type decides whether the comparison is signed. It needs compute capability 8.0;
 * on older GPUs, and for floating point, loop over __shfl_xor_sync().
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value This lane's contribution.
 * @return The maximum, in every participating lane.
 */
__device__ int __reduce_max_sync(unsigned int mask, int value);
__device__ unsigned int __reduce_max_sync(unsigned int mask, unsigned int value);

/**
 * @brief Finds the lanes of a warp that hold the same value as the caller.
 *
 * It lets one lane for each distinct key do an atomic update on behalf of the others. It needs
 * compute capability 7.0.
 *
 * @param mask The participating lanes, which must all make this call.
 * @param value This lane's key, compared bit for bit.
 * @return The mask of participants with that key, the caller included.
 *
 * @see __ballot_sync, __popc, __ffs
 */
__device__ unsigned int __match_any_sync(unsigned int mask, int value);
__device__ unsigned int __match_any_sync(unsigned int mask, unsigned int value);
__device__ unsigned int __match_any_sync(unsigned int mask, long long value);
__device__ unsigned int __match_any_sync(unsigned int mask, unsigned long long value);
__device__ unsigned int __match_any_sync(unsigned int mask, float value);
__device__ unsigned int __match_any_sync(unsigned int mask, double value);

/** @} */
