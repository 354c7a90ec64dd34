/**
 * @defgroup classification Classification and comparison
 * @brief Tests for NaN, infinity and sign, and comparisons that say what they do with NaN.
 *
 * Two values are *unordered* when at least one is NaN. Every comparison operator except `!=` is
 * then false, so `!(x < y)` isn't the same as `x >= y`. On some hosts the classification functions
 * return `int` rather than `bool`: test the result for truth, and don't compare it with 1.
 *
 * @code{.cu}
 * __global__ void count_bad(const float *data, int n, int *bad) {
 *     int i = blockIdx.x * blockDim.x + threadIdx.x;
 *     if (i < n && !isfinite(data[i])) atomicAdd(bad, 1);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Tests whether a value is NaN.
 *
 * NaN comes from operations such as 0/0, ∞ − ∞ and the square root of a negative number.
 * `x == NAN` is always false and can't replace this test.
 *
 * @param x The value to test.
 * @return True for any NaN, whatever its sign and payload.
 *
 * @see isfinite, isunordered, nan
 */
__device__ bool isnan(double x);
__device__ bool isnan(float x);

/**
 * @brief Tests whether a value is infinite.
 *
 * @param x The value to test.
 * @return True for +∞ and −∞; use signbit() to tell them apart.
 *
 * @note It is false for NaN, so `!isinf(x)` doesn't show that a value is usable. isfinite() does.
 */
__device__ bool isinf(double x);
__device__ bool isinf(float x);

/**
 * @brief Tests that a value is neither infinite nor NaN.
 *
 * One call catches both overflow and invalid operations.
 *
 * @param x The value to test.
 * @return True for zeros, subnormal numbers and normal numbers.
 *
 * @see isinf, isnan, isnormal
 */
__device__ bool isfinite(double x);
__device__ bool isfinite(float x);

/**
 * @brief Tests that a value is finite, non-zero and not subnormal.
 *
 * @param x The value to test.
 * @return True for finite magnitudes of at least \f$2^{-126}\f$ in `float`, or \f$2^{-1022}\f$ in
 *   `double`.
 *
 * @note Zero isn't normal. Clang declares this function for the device; NVIDIA's math headers
 *   don't.
 *
 * @see fpclassify, isfinite
 */
__device__ bool isnormal(double x);
__device__ bool isnormal(float x);

/**
 * @brief Tells which of the five floating-point classes a value belongs to.
 *
 * @param x The value to classify.
 * @return `FP_NAN`, `FP_INFINITE`, `FP_ZERO`, `FP_SUBNORMAL` or `FP_NORMAL`. Their numeric values
 *   come from the host's `math.h`, and vary between platforms.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't.
 *
 * @see isnormal, isnan, isinf
 */
__device__ int fpclassify(double x);
__device__ int fpclassify(float x);

/**
 * @brief Tests whether the sign bit is set.
 *
 * Unlike `x < 0`, it is true for −0, and it reads the sign of a NaN too.
 *
 * @param x The value to test.
 * @return True if the sign bit is 1.
 *
 * @see copysign
 */
__device__ bool signbit(double x);
__device__ bool signbit(float x);

/**
 * @brief Tests whether one value is greater than another, and is false for NaN.
 *
 * It is not the negation of islessequal(): with a NaN, both are false.
 *
 * @param x The left operand.
 * @param y The right operand.
 * @return `x > y`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't. The expression
 *   is equivalent there, as the device has no exception flags for this function to leave alone.
 *
 * @see isless, isgreaterequal, isunordered
 */
__device__ bool isgreater(double x, double y);
__device__ bool isgreater(float x, float y);

/**
 * @brief Tests whether one value is greater than or equal to another, and is false for NaN.
 *
 * It is not the negation of isless(): with a NaN, both are false. −0 and +0 count as equal.
 *
 * @param x The left operand.
 * @param y The right operand.
 * @return `x >= y`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't. The expression
 *   is equivalent there, as the device has no exception flags for this function to leave alone.
 *
 * @see isgreater, islessequal, isunordered
 */
__device__ bool isgreaterequal(double x, double y);
__device__ bool isgreaterequal(float x, float y);

/**
 * @brief Tests whether one value is less than another, and is false for NaN.
 *
 * −0 is not less than +0. As a sorting order it breaks down if the data holds a NaN.
 *
 * @param x The left operand.
 * @param y The right operand.
 * @return `x < y`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't. The expression
 *   is equivalent there, as the device has no exception flags for this function to leave alone.
 *
 * @see isgreater, islessequal, isunordered
 */
__device__ bool isless(double x, double y);
__device__ bool isless(float x, float y);

/**
 * @brief Tests whether one value is less than or equal to another, and is false for NaN.
 *
 * `!islessequal(error, limit)` is a tolerance test that also catches NaN, which `error > limit`
 * misses.
 *
 * @param x The left operand.
 * @param y The right operand.
 * @return `x <= y`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't. The expression
 *   is equivalent there, as the device has no exception flags for this function to leave alone.
 *
 * @see isless, isgreaterequal, isunordered
 */
__device__ bool islessequal(double x, double y);
__device__ bool islessequal(float x, float y);

/**
 * @brief Tests whether one value is either less or greater than another, and is false for NaN.
 *
 * It differs from `x != y`, which is true when an argument is NaN.
 *
 * @param x The left operand.
 * @param y The right operand.
 * @return `x < y || x > y`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't. The expression
 *   is equivalent there, as the device has no exception flags for this function to leave alone.
 *
 * @see isless, isgreater, isunordered
 */
__device__ bool islessgreater(double x, double y);
__device__ bool islessgreater(float x, float y);

/**
 * @brief Tests whether two values can't be ordered, because at least one is NaN.
 *
 * For any pair, exactly one of less, equal, greater and unordered holds. Infinities are ordered.
 *
 * @param x One value.
 * @param y The other value.
 * @return `isnan(x) || isnan(y)`.
 *
 * @note Clang declares this function for the device; NVIDIA's math headers don't.
 *
 * @see isnan, islessgreater
 */
__device__ bool isunordered(double x, double y);
__device__ bool isunordered(float x, float y);

/**
 * @brief The internal finiteness test behind isfinite for a float.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isfinite() in your own code, since it picks the test that
 * fits the type.
 *
 * @param x The value to test. A `double` is narrowed first, and may overflow.
 * @return Non-zero unless `x` is infinite or NaN.
 */
__device__ int __finitef(float x);

/**
 * @brief The internal finiteness test behind isfinite for a double.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isfinite() in your own code, since it picks the test that
 * fits the type.
 *
 * @param x The value to test.
 * @return Non-zero unless `x` is infinite or NaN.
 */
__device__ int __isfinited(double x);

/**
 * @brief The internal infinity test behind isinf for a float.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isinf() in your own code, since it picks the test that fits
 * the type.
 *
 * @param x The value to test. A `double` is narrowed first, and may overflow.
 * @return Non-zero for +∞ and −∞, and zero for NaN and finite values.
 */
__device__ int __isinff(float x);

/**
 * @brief The internal infinity test behind isinf for a double.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isinf() in your own code, since it picks the test that fits
 * the type.
 *
 * @param x The value to test.
 * @return Non-zero for +∞ and −∞, and zero for NaN and finite values.
 */
__device__ int __isinf(double x);

/**
 * @brief The internal NaN test behind isnan for a float.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isnan() in your own code, since it picks the test that fits
 * the type.
 *
 * @param x The value to test.
 * @return Non-zero for any NaN, and zero for numbers and infinities.
 */
__device__ int __isnanf(float x);

/**
 * @brief The internal NaN test behind isnan for a double.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call isnan() in your own code, since it picks the test that fits
 * the type.
 *
 * @param x The value to test.
 * @return Non-zero for any NaN, and zero for numbers and infinities.
 */
__device__ int __isnan(double x);

/**
 * @brief The internal sign test behind signbit for a float.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call signbit() in your own code, since it picks the test that
 * fits the type.
 *
 * @param x The value to test.
 * @return Non-zero if the sign bit is set, as it is in −0.
 */
__device__ int __signbitf(float x);

/**
 * @brief The internal sign test behind signbit for a double.
 *
 * You meet this name in NVIDIA's and clang's headers and in compiler messages. It is undocumented,
 * and not declared for every host. Call signbit() in your own code, since it picks the test that
 * fits the type.
 *
 * @param x The value to test.
 * @return Non-zero if the sign bit is set, as it is in −0.
 */
__device__ int __signbitd(double x);

/** @} */
