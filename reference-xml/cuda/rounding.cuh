/**
 * @defgroup rounding Rounding and remainders
 * @brief Rounding to whole numbers, and what is left after a division.
 *
 * The device has no current rounding mode to set, so each function always rounds the same way:
 *
 * | Function | 2.5 | 3.5 | −2.5 | −2.7 |
 * |---|---|---|---|---|
 * | floor() | 2 | 3 | −3 | −3 |
 * | ceil() | 3 | 4 | −2 | −2 |
 * | trunc() | 2 | 3 | −2 | −2 |
 * | round() | 3 | 4 | −3 | −3 |
 * | rint() | 2 | 4 | −2 | −3 |
 *
 * @code{.cu}
 * // Wraps x into one period, also for negative x, as GLSL's mod does.
 * __device__ float wrap(float x, float period) {
 *     return x - period * floorf(x / period);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Rounds down to a whole number.
 *
 * | `x` | Result |
 * |---|---|
 * | −0.5 | −1 |
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return \f$\lfloor x \rfloor\f$, still in floating point.
 *
 * @note A cast to `int` truncates instead, which puts negative coordinates in the wrong grid cell.
 *   __float2int_rd() floors and converts in one step.
 *
 * @see ceil, trunc
 */
__device__ double floor(double x);
__device__ float floor(float x);

/**
 * @copydoc floor
 *
 * `floorf` is the `float` form of floor().
 */
__device__ float floorf(float x);

/**
 * @brief Rounds up to a whole number.
 *
 * | `x` | Result |
 * |---|---|
 * | −0.5 | −0 |
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return \f$\lceil x \rceil\f$, still in floating point.
 *
 * @warning `ceil(n / size)` on integers truncates before it rounds. Count blocks with
 *   `(n + size - 1) / size`.
 *
 * @see floor, trunc, __float2int_ru
 */
__device__ double ceil(double x);
__device__ float ceil(float x);

/**
 * @copydoc ceil
 *
 * `ceilf` is the `float` form of ceil().
 */
__device__ float ceilf(float x);

/**
 * @brief Rounds toward zero, dropping the fraction.
 *
 * It rounds as a cast to `int` does, but works at any magnitude.
 *
 * | `x` | Result |
 * |---|---|
 * | ±2.7 | ±2 |
 * | −0.5 | −0 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return The whole part of `x`, with its sign.
 *
 * @see floor, modf
 */
__device__ double trunc(double x);
__device__ float trunc(float x);

/**
 * @copydoc trunc
 *
 * `truncf` is the `float` form of trunc().
 */
__device__ float truncf(float x);

/**
 * @brief Rounds to the nearest whole number, with ties away from zero.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0.5 | ±1 |
 * | ±2.5 | ±3 |
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return The nearest whole number, still in floating point.
 *
 * @note It takes several instructions where rint() takes one. Use it only if ties must go outward.
 *
 * @see lround
 */
__device__ double round(double x);
__device__ float round(float x);

/**
 * @copydoc round
 *
 * `roundf` is the `float` form of round().
 */
__device__ float roundf(float x);

/**
 * @brief Rounds to the nearest whole number, with ties to even.
 *
 * The hardware's own rounding, and free of the outward bias of round().
 *
 * | `x` | Result |
 * |---|---|
 * | ±0.5 | ±0 |
 * | 2.5 | 2 |
 * | 3.5 | 4 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return The nearest whole number, still in floating point.
 *
 * @see nearbyint, lrint, __float2int_rn
 */
__device__ double rint(double x);
__device__ float rint(float x);

/**
 * @copydoc rint
 *
 * `rintf` is the `float` form of rint().
 */
__device__ float rintf(float x);

/**
 * @brief Rounds to the nearest whole number, exactly as rint does on the device.
 *
 * In C the two differ only in whether they raise the inexact flag, and the device has no flags.
 * The host's `fesetround` has no effect here.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0.5 | ±0 |
 * | 2.5 | 2 |
 * | 3.5 | 4 |
 * | ±∞ | ±∞ |
 *
 * @param x Any value.
 * @return The nearest whole number, the even one on a tie.
 *
 * @see rint, round
 */
__device__ double nearbyint(double x);
__device__ float nearbyint(float x);

/**
 * @copydoc nearbyint
 *
 * `nearbyintf` is the `float` form of nearbyint().
 */
__device__ float nearbyintf(float x);

/**
 * @brief Rounds to the nearest long, with ties to even.
 *
 * @param x A value whose rounded result fits in `long`. For others, and for NaN, don't rely on the
 *   result.
 * @return The rounded integer: 2 for 2.5, and 4 for 3.5.
 *
 * @warning `long` follows the host: 32 bits on Windows, 64 on Linux. llrint() is 64 bits on both.
 *
 * @see rint, lround
 */
__device__ long lrint(double x);
__device__ long lrint(float x);

/**
 * @copydoc lrint
 *
 * `lrintf` is the `float` form of lrint().
 */
__device__ long lrintf(float x);

/**
 * @brief Rounds to the nearest 64-bit integer, with ties to even.
 *
 * @param x A value in \f$[-2^{63}, 2^{63})\f$. For others, and for NaN, don't rely on the result.
 * @return The rounded integer: 2 for 2.5, and 4 for 3.5.
 *
 * @see rint, llround, __double2ll_rn
 */
__device__ long long llrint(double x);
__device__ long long llrint(float x);

/**
 * @copydoc llrint
 *
 * `llrintf` is the `float` form of llrint().
 */
__device__ long long llrintf(float x);

/**
 * @brief Rounds to the nearest long, with ties away from zero.
 *
 * @param x A value whose rounded result fits in `long`, which has only 32 bits on Windows. For
 *   others, and for NaN, don't rely on the result.
 * @return The rounded integer: 3 for 2.5, and −3 for −2.5.
 *
 * @note lrint() is faster, and differs only on ties.
 *
 * @see round, llround
 */
__device__ long lround(double x);
__device__ long lround(float x);

/**
 * @copydoc lround
 *
 * `lroundf` is the `float` form of lround().
 */
__device__ long lroundf(float x);

/**
 * @brief Rounds to the nearest 64-bit integer, with ties away from zero.
 *
 * @param x A value in \f$[-2^{63}, 2^{63})\f$. For others, and for NaN, don't rely on the result.
 * @return The rounded integer: 3 for 2.5, and −3 for −2.5.
 *
 * @note llrint() is faster, and differs only on ties.
 *
 * @see round, lround
 */
__device__ long long llround(double x);
__device__ long long llround(float x);

/**
 * @copydoc llround
 *
 * `llroundf` is the `float` form of llround().
 */
__device__ long long llroundf(float x);

/**
 * @brief Splits a number into its whole and fractional parts.
 *
 * Both parts keep the sign of `x`: −2.75 splits into −2 and −0.75.
 *
 * | `x` | Result |
 * |---|---|
 * | −2.75 | −0.75 |
 * | ±3 | ±0 |
 * | ±∞ | ±0 |
 *
 * @param x The number to split.
 * @param[out] whole Receives `trunc(x)`.
 * @return The fractional part, of magnitude below 1.
 *
 * @note This isn't GLSL's `fract`, which is `x - floor(x)` and never negative.
 *
 * @see trunc, fmod
 */
__device__ double modf(double x, double *whole);
__device__ float modf(float x, float *whole);

/**
 * @copydoc modf
 *
 * `modff` is the `float` form of modf().
 */
__device__ float modff(float x, float *whole);

/**
 * @brief Remainder of a division whose quotient is truncated.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 5, 3 | 2 |
 * | −5, 3 | −2 |
 * | ±0, 3 | ±0 |
 * | 5, ±∞ | 5 |
 * | any, ±0 | NaN |
 * | ±∞, any | NaN |
 *
 * @param x The dividend.
 * @param y The divisor; its sign doesn't matter.
 * @return \f$x - y \cdot \mathrm{trunc}(x/y)\f$, exactly. It has the sign of `x` and a smaller
 *   magnitude than `y`.
 *
 * @warning A negative `x` gives a negative result, so this alone doesn't wrap a coordinate into a
 *   range.
 *
 * @see remainder, remquo, modf
 */
__device__ double fmod(double x, double y);
__device__ float fmod(float x, float y);

/**
 * @copydoc fmod
 *
 * `fmodf` is the `float` form of fmod().
 */
__device__ float fmodf(float x, float y);

/**
 * @brief IEEE remainder: the signed distance to the nearest multiple.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 5, 3 | −1 |
 * | 5, 2 | 1 |
 * | 7, 2 | −1 |
 * | 5, ±∞ | 5 |
 * | any, ±0 | NaN |
 * | ±∞, any | NaN |
 *
 * @param x The dividend.
 * @param y The divisor.
 * @return \f$x - ny\f$, where \f$n\f$ is the integer nearest to \f$x/y\f$, the even one on a tie.
 *   Its magnitude is at most half that of `y`.
 *
 * @note It can be negative though both arguments are positive, unlike fmod().
 *
 * @see remquo
 */
__device__ double remainder(double x, double y);
__device__ float remainder(float x, float y);

/**
 * @copydoc remainder
 *
 * `remainderf` is the `float` form of remainder().
 */
__device__ float remainderf(float x, float y);

/**
 * @brief IEEE remainder, together with the low bits of the quotient.
 *
 * Made for argument reduction, where the quotient's low bits name the quadrant or octant.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 5, 3 | −1 |
 * | 5, ±∞ | 5 |
 * | any, ±0 | NaN |
 * | ±∞, any | NaN |
 *
 * @param x The dividend.
 * @param y The divisor.
 * @param[out] quo Receives a value with the sign of the rounded quotient and the three lowest bits
 *   of its magnitude. Unspecified when the result is NaN.
 * @return The same value as remainder().
 *
 * @warning `*quo` isn't the whole quotient.
 *
 * @see fmod
 */
__device__ double remquo(double x, double y, int *quo);
__device__ float remquo(float x, float y, int *quo);

/**
 * @copydoc remquo
 *
 * `remquof` is the `float` form of remquo().
 */
__device__ float remquof(float x, float y, int *quo);

/** @} */
