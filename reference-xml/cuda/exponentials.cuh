/**
 * @defgroup exponentials Exponentials and logarithms
 * @brief Exponentials and logarithms in bases e, 2 and 10.
 *
 * Exponentials overflow early, so work with logarithms as long as you can, and use expm1() and
 * log1p() when a value is close to 1.
 *
 * @code{.cu}
 * // log(exp(a) + exp(b)) for finite a and b, without overflow.
 * __device__ float log_add(float a, float b) {
 *     return fmaxf(a, b) + log1pf(expf(-fabsf(a - b)));
 * }
 * @endcode
 * @{
 */

/**
 * @brief Natural exponential: e raised to a power.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | −∞ | +0 |
 * | +∞ | +∞ |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x The exponent. The result overflows above about 88.7 in `float` and 709.8 in `double`.
 * @return \f$e^x\f$.
 *
 * @note In a softmax, subtract the largest input from every input first; otherwise the quotient
 *   can be ∞/∞.
 *
 * @see expm1, exp2, log, __expf
 */
__device__ double exp(double x);
__device__ float exp(float x);

/**
 * @copydoc exp
 *
 * `expf` is the `float` form of exp(). With `--use_fast_math` it becomes __expf().
 */
__device__ float expf(float x);

/**
 * @brief Two raised to a power.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | −∞ | +0 |
 * | +∞ | +∞ |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x The exponent. The result overflows from 128 in `float` and 1024 in `double`.
 * @return \f$2^x\f$.
 *
 * @note To scale by a whole power of two, ldexp() is exact and avoids an overflowing factor.
 *
 * @see exp, log2
 */
__device__ double exp2(double x);
__device__ float exp2(float x);

/**
 * @copydoc exp2
 *
 * `exp2f` is the `float` form of exp2().
 */
__device__ float exp2f(float x);

/**
 * @brief Ten raised to a power.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | −∞ | +0 |
 * | +∞ | +∞ |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x The exponent. The result overflows above about 38.5 in `float` and 308.3 in `double`.
 * @return \f$10^x\f$.
 *
 * @note A whole exponent isn't promised to give the exact power of ten, so round before converting
 *   to an integer.
 *
 * @see exp, log10, __exp10f
 */
__device__ double exp10(double x);
__device__ float exp10(float x);

/**
 * @copydoc exp10
 *
 * `exp10f` is the `float` form of exp10(). With `--use_fast_math` it becomes __exp10f().
 */
__device__ float exp10f(float x);

/**
 * @brief Natural exponential minus one, accurate near zero.
 *
 * In `float`, `expf(1e-8f) - 1` is 0, whereas this function returns about `1e-8f`.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | −∞ | −1 |
 * | +∞ | +∞ |
 *
 * The error is at most 1 ulp.
 *
 * @param x The exponent.
 * @return \f$e^x - 1\f$.
 *
 * @see exp, log1p
 */
__device__ double expm1(double x);
__device__ float expm1(float x);

/**
 * @copydoc expm1
 *
 * `expm1f` is the `float` form of expm1().
 */
__device__ float expm1f(float x);

/**
 * @brief Natural logarithm.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | 1 | +0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * The error is at most 1 ulp.
 *
 * @param x A positive value.
 * @return \f$\ln x\f$.
 *
 * @warning `p * log(p)` is NaN at zero, not 0. Entropy sums need a test for that case.
 *
 * @see log1p, log2, log10, exp, __logf
 */
__device__ double log(double x);
__device__ float log(float x);

/**
 * @copydoc log
 *
 * `logf` is the `float` form of log(). With `--use_fast_math` it becomes __logf().
 */
__device__ float logf(float x);

/**
 * @brief Base-2 logarithm.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | 1 | +0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * The error is at most 1 ulp.
 *
 * @param x A positive value.
 * @return \f$\log_2 x\f$.
 *
 * @note Just below a power of two the result can round up to a whole number. For an exact integer
 *   logarithm use ilogb() or __clz().
 *
 * @see log, exp2, __log2f
 */
__device__ double log2(double x);
__device__ float log2(float x);

/**
 * @copydoc log2
 *
 * `log2f` is the `float` form of log2(). With `--use_fast_math` it becomes __log2f().
 */
__device__ float log2f(float x);

/**
 * @brief Base-10 logarithm.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | 1 | +0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x A positive value.
 * @return \f$\log_{10} x\f$.
 *
 * @note Truncating the result miscounts the decimal digits of numbers next to a power of ten.
 *
 * @see log, exp10, __log10f
 */
__device__ double log10(double x);
__device__ float log10(float x);

/**
 * @copydoc log10
 *
 * `log10f` is the `float` form of log10(). With `--use_fast_math` it becomes __log10f().
 */
__device__ float log10f(float x);

/**
 * @brief Natural logarithm of one plus a value, accurate near zero.
 *
 * Forming `1 + x` first would round away the low digits of a small `x`.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | −1 | −∞ |
 * | +∞ | +∞ |
 * | below −1 | NaN |
 *
 * The error is at most 1 ulp.
 *
 * @param x Greater than −1.
 * @return \f$\ln(1 + x)\f$.
 *
 * @see log, expm1
 */
__device__ double log1p(double x);
__device__ float log1p(float x);

/**
 * @copydoc log1p
 *
 * `log1pf` is the `float` form of log1p().
 */
__device__ float log1pf(float x);

/** @} */
