/**
 * @defgroup floating_point Floating-point manipulation
 * @brief Signs, extremes, exponents, neighbouring values and fused multiply-add.
 *
 * Most of these functions are exact, and the others round only once, so they are the building
 * blocks of careful numerical code.
 *
 * @code{.cu}
 * // a*b - c*d, accurate even when the two products nearly cancel.
 * __device__ float difference_of_products(float a, float b, float c, float d) {
 *     float cd = c * d;
 *     return fmaf(a, b, -cd) + fmaf(-c, d, cd);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Absolute value of a floating-point number.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | +0 |
 * | ±∞ | +∞ |
 *
 * @param x Any value.
 * @return \f$|x|\f$.
 *
 * @note Usually free, as the hardware folds it into the next instruction. Don't rely on which NaN
 *   comes back from a NaN.
 *
 * @see abs, copysign
 */
__device__ double fabs(double x);
__device__ float fabs(float x);

/**
 * @copydoc fabs
 *
 * `fabsf` is the `float` form of fabs().
 */
__device__ float fabsf(float x);

/**
 * @brief Combines the magnitude of one number with the sign of another.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 3, −0 | −3 |
 * | −3, +0 | 3 |
 * | ∞, −1 | −∞ |
 *
 * @param x Supplies the magnitude.
 * @param y Supplies the sign bit, even if it is a zero or a NaN.
 * @return \f$|x|\f$ or \f$-|x|\f$.
 *
 * @note `copysign(1.0, y)` is never 0, so it isn't the mathematical sign function.
 *
 * @see signbit, fabs
 */
__device__ double copysign(double x, double y);
__device__ float copysign(float x, float y);

/**
 * @copydoc copysign
 *
 * `copysignf` is the `float` form of copysign().
 */
__device__ float copysignf(float x, float y);

/**
 * @brief The greater of two floating-point numbers, ignoring a NaN.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 2, NaN | 2 |
 * | NaN, 2 | 2 |
 * | NaN, NaN | NaN |
 *
 * @param x One value.
 * @param y The other value.
 * @return \f$\max(x, y)\f$.
 *
 * @warning A reduction built on it hides NaNs in the data. Test with isnan() if they matter.
 *
 * @see fmin, max, fdim
 */
__device__ double fmax(double x, double y);
__device__ float fmax(float x, float y);

/**
 * @copydoc fmax
 *
 * `fmaxf` is the `float` form of fmax().
 */
__device__ float fmaxf(float x, float y);

/**
 * @brief The lesser of two floating-point numbers, ignoring a NaN.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 2, NaN | 2 |
 * | NaN, 2 | 2 |
 * | NaN, NaN | NaN |
 *
 * @param x One value.
 * @param y The other value.
 * @return \f$\min(x, y)\f$.
 *
 * @note The math library has no `clamp`. Write `fmin(fmax(x, lo), hi)`, which turns a NaN into
 *   `lo`.
 *
 * @see fmax, min, __saturatef
 */
__device__ double fmin(double x, double y);
__device__ float fmin(float x, float y);

/**
 * @copydoc fmin
 *
 * `fminf` is the `float` form of fmin().
 */
__device__ float fminf(float x, float y);

/**
 * @brief Positive difference: how far one number exceeds another.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | 5, 3 | 2 |
 * | 3, 5 | +0 |
 * | NaN, 3 | NaN |
 *
 * @param x The value to subtract from.
 * @param y The value to subtract.
 * @return \f$x - y\f$ if \f$x > y\f$, otherwise +0.
 *
 * @note It passes a NaN on, where `fmax(x - y, 0.0)` would return 0.
 *
 * @see fmax
 */
__device__ double fdim(double x, double y);
__device__ float fdim(float x, float y);

/**
 * @copydoc fdim
 *
 * `fdimf` is the `float` form of fdim().
 */
__device__ float fdimf(float x, float y);

/**
 * @brief Fused multiply-add, with a single rounding.
 *
 * The product is kept exact until the sum is rounded, so `fma(x, y, -(x * y))` recovers the
 * product's rounding error.
 *
 * | `x`, `y`, `z` | Result |
 * |---|---|
 * | ∞, 0, any | NaN |
 * | ∞, 1, −∞ | NaN |
 *
 * @param x One factor.
 * @param y The other factor.
 * @param z The addend.
 * @return \f$xy + z\f$.
 *
 * @note The compiler fuses `x * y + z` on its own unless given `--fmad=false`. That is a common
 *   reason for CPU and GPU results to differ.
 *
 * @see __fmaf_rn, __fma_rn, __fmul_rn
 */
__device__ double fma(double x, double y, double z);
__device__ float fma(float x, float y, float z);

/**
 * @copydoc fma
 *
 * `fmaf` is the `float` form of fma().
 */
__device__ float fmaf(float x, float y, float z);

/**
 * @brief Single-precision division that follows the fast-math option.
 *
 * An ordinary division by default. With `--use_fast_math` it becomes __fdividef(), unless
 * `--prec-div=true` is also given.
 *
 * @param x The dividend.
 * @param y The divisor.
 * @return \f$x/y\f$.
 *
 * @see __fdiv_rn
 */
__device__ float fdividef(float x, float y);

/**
 * @brief Splits a number into a fraction and a power of two.
 *
 * | `x` | Result |
 * |---|---|
 * | 8 | 0.5 |
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * @param x The number to split.
 * @param[out] exponent Receives \f$e\f$: 0 for a zero, and unspecified for an infinity or NaN.
 * @return The fraction \f$m\f$ such that \f$x = m \cdot 2^e\f$, with a magnitude in [0.5, 1).
 *
 * @note The exponent is one more than ilogb() reports.
 *
 * @see ldexp
 */
__device__ double frexp(double x, int *exponent);
__device__ float frexp(float x, int *exponent);

/**
 * @copydoc frexp
 *
 * `frexpf` is the `float` form of frexp().
 */
__device__ float frexpf(float x, int *exponent);

/**
 * @brief Multiplies by a power of two, undoing frexp.
 *
 * Exact unless the result overflows or is subnormal. It works even when \f$2^n\f$ itself is out of
 * range.
 *
 * | `x`, `n` | Result |
 * |---|---|
 * | 0.5, 4 | 8 |
 * | ±0, 4 | ±0 |
 * | ±∞, −4 | ±∞ |
 *
 * @param x The value to scale.
 * @param n The exponent.
 * @return \f$x \cdot 2^n\f$.
 *
 * @see frexp, scalbn
 */
__device__ double ldexp(double x, int n);
__device__ float ldexp(float x, int n);

/**
 * @copydoc ldexp
 *
 * `ldexpf` is the `float` form of ldexp().
 */
__device__ float ldexpf(float x, int n);

/**
 * @brief Scales by a power of the floating-point radix, which is two.
 *
 * The same operation as ldexp(): exact unless the result overflows or is subnormal.
 *
 * | `x`, `n` | Result |
 * |---|---|
 * | 3, 2 | 12 |
 * | ±0, 4 | ±0 |
 * | ±∞, −4 | ±∞ |
 *
 * @param x The value to scale.
 * @param n The exponent.
 * @return \f$x \cdot 2^n\f$.
 *
 * @see scalbln, ilogb
 */
__device__ double scalbn(double x, int n);
__device__ float scalbn(float x, int n);

/**
 * @copydoc scalbn
 *
 * `scalbnf` is the `float` form of scalbn().
 */
__device__ float scalbnf(float x, int n);

/**
 * @brief Scales by a power of two whose exponent is a long.
 *
 * An exponent too large for `int` overflows or underflows the result, where a cast for scalbn()
 * would wrap around.
 *
 * | `x`, `n` | Result |
 * |---|---|
 * | 3, 2 | 12 |
 * | ±0, 4 | ±0 |
 * | ±∞, −4 | ±∞ |
 *
 * @param x The value to scale.
 * @param n The exponent.
 * @return \f$x \cdot 2^n\f$.
 *
 * @see ldexp
 */
__device__ double scalbln(double x, long n);
__device__ float scalbln(float x, long n);

/**
 * @copydoc scalbln
 *
 * `scalblnf` is the `float` form of scalbln().
 */
__device__ float scalblnf(float x, long n);

/**
 * @brief Binary exponent of a number, as a floating-point value.
 *
 * | `x` | Result |
 * |---|---|
 * | 8 | 3 |
 * | −0.75 | −1 |
 * | ±0 | −∞ |
 * | ±∞ | +∞ |
 *
 * @param x Any value; the sign is ignored, and a subnormal counts as if normalised.
 * @return \f$\lfloor \log_2 |x| \rfloor\f$, exactly.
 *
 * @note Despite the name, it isn't a logarithm to a chosen base.
 *
 * @see ilogb, frexp, log2
 */
__device__ double logb(double x);
__device__ float logb(float x);

/**
 * @copydoc logb
 *
 * `logbf` is the `float` form of logb().
 */
__device__ float logbf(float x);

/**
 * @brief Binary exponent of a number, as an integer.
 *
 * | `x` | Result |
 * |---|---|
 * | 8 | 3 |
 * | ±0 | `INT_MIN` |
 * | NaN | `INT_MIN` |
 * | ±∞ | `INT_MAX` |
 *
 * @param x Any value; the sign is ignored.
 * @return \f$\lfloor \log_2 |x| \rfloor\f$.
 *
 * @warning The results for zero and NaN are fixed, and may not equal the host's `FP_ILOGB0` and
 *   `FP_ILOGBNAN`.
 *
 * @see logb, frexp
 */
__device__ int ilogb(double x);
__device__ int ilogb(float x);

/**
 * @copydoc ilogb
 *
 * `ilogbf` is the `float` form of ilogb().
 */
__device__ int ilogbf(float x);

/**
 * @brief The adjacent representable number in a given direction.
 *
 * A step from zero gives the smallest subnormal, and a step outward from the largest finite number
 * gives infinity.
 *
 * @param x The starting point.
 * @param y The value to step toward.
 * @return The neighbour of `x` on the side of `y`, or `y` if they are equal.
 *
 * @warning Give both arguments the same type. A `float` paired with a `double` takes a `double`
 *   step, which vanishes when stored back in a `float`.
 */
__device__ double nextafter(double x, double y);
__device__ float nextafter(float x, float y);

/**
 * @copydoc nextafter
 *
 * `nextafterf` is the `float` form of nextafter().
 */
__device__ float nextafterf(float x, float y);

/**
 * @brief Makes a quiet NaN.
 *
 * Useful for marking missing data, or for filling a buffer so that unwritten elements show.
 *
 * @param tag Selects the payload bits in an implementation-defined way. Pass `""` for the default.
 * @return A NaN. It compares unequal to everything, itself included, so detect it with isnan().
 */
__device__ double nan(const char *tag);

/**
 * @copydoc nan
 *
 * `nanf` is the `float` form of nan().
 */
__device__ float nanf(const char *tag);

/** @} */
