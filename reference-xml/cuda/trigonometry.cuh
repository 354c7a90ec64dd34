/**
 * @defgroup trigonometry Trigonometric and hyperbolic functions
 * @brief Circular and hyperbolic functions and their inverses.
 *
 * Angles are in radians, except that the functions ending in `pi` take half turns. Those are the
 * better choice whenever the angle is a fraction of a circle, since π is never rounded.
 *
 * @code{.cu}
 * // The n complex roots of unity.
 * __global__ void roots(float2 *w, int n) {
 *     int k = blockIdx.x * blockDim.x + threadIdx.x;
 *     if (k < n) sincospif(2.0f * k / n, &w[k].y, &w[k].x);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Sine of an angle in radians.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | NaN |
 *
 * The error is at most 2 ulp.
 *
 * @param x The angle; any finite value.
 * @return \f$\sin x\f$, in [−1, 1].
 *
 * @note Very large angles take a much slower path to reduce the argument. If the angle is a
 *   multiple of π, pass the multiplier to sinpi().
 *
 * @see cos, sincos, asin, __sinf
 */
__device__ double sin(double x);
__device__ float sin(float x);

/**
 * @copydoc sin
 *
 * `sinf` is the `float` form of sin(). With `--use_fast_math` it becomes __sinf().
 */
__device__ float sinf(float x);

/**
 * @brief Cosine of an angle in radians.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | ±∞ | NaN |
 *
 * The error is at most 2 ulp.
 *
 * @param x The angle; any finite value.
 * @return \f$\cos x\f$, in [−1, 1].
 *
 * @note For small angles \f$1 - \cos x\f$ cancels to nothing; \f$2\sin^2(x/2)\f$ keeps its digits.
 *
 * @see sin, sincos, cospi, acos, __cosf
 */
__device__ double cos(double x);
__device__ float cos(float x);

/**
 * @copydoc cos
 *
 * `cosf` is the `float` form of cos(). With `--use_fast_math` it becomes __cosf().
 */
__device__ float cosf(float x);

/**
 * @brief Tangent of an angle in radians.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | NaN |
 *
 * The error is at most 4 ulp in `float` and 2 in `double`.
 *
 * @param x The angle; any finite value.
 * @return \f$\sin x / \cos x\f$.
 *
 * @note No floating-point number falls exactly on a pole, so an angle near π/2 gives a huge finite
 *   value of either sign, never infinity.
 *
 * @see atan, atan2, __tanf
 */
__device__ double tan(double x);
__device__ float tan(float x);

/**
 * @copydoc tan
 *
 * `tanf` is the `float` form of tan(). With `--use_fast_math` it becomes __tanf().
 */
__device__ float tanf(float x);

/**
 * @brief Sine and cosine of one angle, sharing the argument reduction.
 *
 * Cheaper than calling sin() and cos() separately. A zero angle stores that zero and 1; an
 * infinite one stores two NaNs.
 *
 * The error is at most 2 ulp.
 *
 * @param x The angle in radians.
 * @param[out] s Receives \f$\sin x\f$.
 * @param[out] c Receives \f$\cos x\f$.
 *
 * @note OpenCL's function of this name returns the sine and has only one pointer.
 *
 * @see sincospi, __sincosf
 */
__device__ void sincos(double x, double *s, double *c);
__device__ void sincos(float x, float *s, float *c);

/**
 * @copydoc sincos
 *
 * `sincosf` is the `float` form of sincos(). With `--use_fast_math` it becomes __sincosf().
 */
__device__ void sincosf(float x, float *s, float *c);

/**
 * @brief Sine of an angle given in half turns.
 *
 * Whole numbers give exactly zero, which `sin(M_PI * x)` doesn't, because `M_PI` is rounded.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | 0.5 | 1 |
 * | ±∞ | NaN |
 *
 * The error is at most 1 ulp in `float` and 2 in `double`.
 *
 * @param x The angle divided by π. For degrees, pass `degrees / 180`.
 * @return \f$\sin \pi x\f$.
 *
 * @see cospi, sincospi, sin
 */
__device__ double sinpi(double x);
__device__ float sinpi(float x);

/**
 * @copydoc sinpi
 *
 * `sinpif` is the `float` form of sinpi().
 */
__device__ float sinpif(float x);

/**
 * @brief Cosine of an angle given in half turns.
 *
 * Odd multiples of 0.5 give exactly zero, which `cos(M_PI * x)` doesn't, because `M_PI` is
 * rounded.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | 1 | −1 |
 * | ±∞ | NaN |
 *
 * The error is at most 1 ulp in `float` and 2 in `double`.
 *
 * @param x The angle divided by π.
 * @return \f$\cos \pi x\f$.
 *
 * @see sinpi, sincospi, cos
 */
__device__ double cospi(double x);
__device__ float cospi(float x);

/**
 * @copydoc cospi
 *
 * `cospif` is the `float` form of cospi().
 */
__device__ float cospif(float x);

/**
 * @brief Sine and cosine of one angle given in half turns.
 *
 * Suits FFT twiddle factors and the Box–Muller transform, whose angles are fractions of a circle.
 * An infinite angle stores two NaNs.
 *
 * The error is at most 1 ulp in `float` and 2 in `double`.
 *
 * @param x The angle divided by π: a full turn is 2.
 * @param[out] s Receives \f$\sin \pi x\f$.
 * @param[out] c Receives \f$\cos \pi x\f$.
 *
 * @see sinpi, cospi, sincos
 */
__device__ void sincospi(double x, double *s, double *c);
__device__ void sincospi(float x, float *s, float *c);

/**
 * @copydoc sincospi
 *
 * `sincospif` is the `float` form of sincospi().
 */
__device__ void sincospif(float x, float *s, float *c);

/**
 * @brief Arc sine: the angle that has a given sine.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±1 | ±π/2 |
 * | outside [−1, 1] | NaN |
 *
 * The error is at most 2 ulp.
 *
 * @param x A sine, in [−1, 1].
 * @return \f$\arcsin x\f$ in radians, in [−π/2, π/2].
 *
 * @warning Rounding can push a computed sine just past 1, which gives NaN. Clamp it first.
 *
 * @see sin, acos, atan2
 */
__device__ double asin(double x);
__device__ float asin(float x);

/**
 * @copydoc asin
 *
 * `asinf` is the `float` form of asin().
 */
__device__ float asinf(float x);

/**
 * @brief Arc cosine: the angle that has a given cosine.
 *
 * | `x` | Result |
 * |---|---|
 * | 1 | +0 |
 * | −1 | π |
 * | outside [−1, 1] | NaN |
 *
 * The error is at most 2 ulp.
 *
 * @param x A cosine, in [−1, 1].
 * @return \f$\arccos x\f$ in radians, in [0, π].
 *
 * @warning The dot product of two unit vectors can round to just over 1, which gives NaN. Clamp
 *   it, or take atan2() of the cross product's length and the dot product, which is also more
 *   accurate for small angles.
 *
 * @see cos, asin
 */
__device__ double acos(double x);
__device__ float acos(float x);

/**
 * @copydoc acos
 *
 * `acosf` is the `float` form of acos().
 */
__device__ float acosf(float x);

/**
 * @brief Arc tangent: the angle that has a given slope.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±π/2 |
 *
 * The error is at most 2 ulp.
 *
 * @param x The slope; any value.
 * @return \f$\arctan x\f$ in radians, in [−π/2, π/2].
 *
 * @note `atan(y / x)` can't tell opposite quadrants apart. Use atan2() for the direction of a
 *   vector.
 *
 * @see tan
 */
__device__ double atan(double x);
__device__ float atan(float x);

/**
 * @copydoc atan
 *
 * `atanf` is the `float` form of atan().
 */
__device__ float atanf(float x);

/**
 * @brief Angle of the point (x, y), measured from the positive x axis.
 *
 * The signs of both arguments choose the quadrant, and the sign of a zero counts.
 *
 * | `y`, `x` | Result |
 * |---|---|
 * | ±0, +0 | ±0 |
 * | ±0, −0 | ±π |
 * | ±0, −1 | ±π |
 * | ±1, 0 | ±π/2 |
 * | ±∞, +∞ | ±π/4 |
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param y The vertical coordinate. It comes first.
 * @param x The horizontal coordinate.
 * @return The angle in radians, in [−π, π], with the sign of `y`.
 *
 * @see atan, hypot
 */
__device__ double atan2(double y, double x);
__device__ float atan2(float y, float x);

/**
 * @copydoc atan2
 *
 * `atan2f` is the `float` form of atan2().
 */
__device__ float atan2f(float y, float x);

/**
 * @brief Hyperbolic sine.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param x Any value. The result overflows beyond a magnitude of about 89.4 in `float` and 710.5
 *   in `double`.
 * @return \f$(e^x - e^{-x})/2\f$, without the cancellation that this formula suffers near zero.
 *
 * @see cosh, tanh, asinh
 */
__device__ double sinh(double x);
__device__ float sinh(float x);

/**
 * @copydoc sinh
 *
 * `sinhf` is the `float` form of sinh().
 */
__device__ float sinhf(float x);

/**
 * @brief Hyperbolic cosine.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | ±∞ | +∞ |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x Any value. The result overflows beyond a magnitude of about 89.4 in `float` and 710.5
 *   in `double`.
 * @return \f$(e^x + e^{-x})/2\f$, which is at least 1.
 *
 * @see sinh, tanh, acosh
 */
__device__ double cosh(double x);
__device__ float cosh(float x);

/**
 * @copydoc cosh
 *
 * `coshf` is the `float` form of cosh().
 */
__device__ float coshf(float x);

/**
 * @brief Hyperbolic tangent.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±1 |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x Any value.
 * @return \f$\sinh x / \cosh x\f$, in [−1, 1].
 *
 * @note It never overflows, whereas the quotient written with exp() turns into NaN for large
 *   arguments. In `float` it rounds to ±1 from a magnitude of about 9.
 *
 * @see sinh, cosh, atanh
 */
__device__ double tanh(double x);
__device__ float tanh(float x);

/**
 * @copydoc tanh
 *
 * `tanhf` is the `float` form of tanh().
 */
__device__ float tanhf(float x);

/**
 * @brief Inverse hyperbolic sine.
 *
 * Linear near zero and logarithmic far from it, so it can compress data of both signs.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * The error is at most 3 ulp.
 *
 * @param x Any value.
 * @return \f$\ln(x + \sqrt{x^2 + 1})\f$.
 *
 * @see sinh, acosh
 */
__device__ double asinh(double x);
__device__ float asinh(float x);

/**
 * @copydoc asinh
 *
 * `asinhf` is the `float` form of asinh().
 */
__device__ float asinhf(float x);

/**
 * @brief Inverse hyperbolic cosine.
 *
 * | `x` | Result |
 * |---|---|
 * | 1 | +0 |
 * | +∞ | +∞ |
 * | below 1 | NaN |
 *
 * The error is at most 4 ulp in `float` and 3 in `double`.
 *
 * @param x At least 1. Clamp a computed value that may round to just under 1.
 * @return \f$\ln(x + \sqrt{x^2 - 1})\f$, the non-negative one of the two solutions.
 *
 * @see cosh, asinh
 */
__device__ double acosh(double x);
__device__ float acosh(float x);

/**
 * @copydoc acosh
 *
 * `acoshf` is the `float` form of acosh().
 */
__device__ float acoshf(float x);

/**
 * @brief Inverse hyperbolic tangent.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±1 | ±∞ |
 * | outside [−1, 1] | NaN |
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param x In [−1, 1].
 * @return \f$\frac{1}{2}\ln\frac{1 + x}{1 - x}\f$.
 *
 * @note tanh() rounds to ±1 early, so `atanh(tanh(x))` is infinite for quite modest `x`.
 */
__device__ double atanh(double x);
__device__ float atanh(float x);

/**
 * @copydoc atanh
 *
 * `atanhf` is the `float` form of atanh().
 */
__device__ float atanhf(float x);

/** @} */
