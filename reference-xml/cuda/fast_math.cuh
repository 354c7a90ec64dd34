/**
 * @defgroup fast_math Fast math intrinsics
 * @brief Single-precision approximations that run on the GPU's special function units.
 *
 * Each costs a few instructions and gives up accuracy, range or special cases. `--use_fast_math`
 * substitutes them for the ordinary `f` functions in a whole file, and also flushes subnormals to
 * zero and loosens division and square roots. Calling them by name confines the loss to the places
 * that can bear it. They exist only in device code.
 *
 * @code{.cu}
 * __device__ float sigmoid(float x) {
 *     return __fdividef(1.0f, 1.0f + __expf(-x));
 * }
 * @endcode
 * @{
 */

/**
 * @brief Fast approximate sine.
 *
 * Within [−π, π] the absolute error is at most \f$2^{-21.41}\f$, and it grows outside. Because that
 * bound is absolute, results near zero have few correct digits.
 *
 * @param x The angle in radians. Wrap an ever-growing phase before passing it.
 * @return Approximately \f$\sin x\f$; a subnormal result becomes zero.
 *
 * @see sinf, __cosf, __sincosf
 */
__device__ float __sinf(float x);

/**
 * @brief Fast approximate cosine.
 *
 * Within [−π, π] the absolute error is at most \f$2^{-21.19}\f$, and it grows outside.
 *
 * @param x The angle in radians. Wrap an ever-growing phase before passing it.
 * @return Approximately \f$\cos x\f$.
 *
 * @see cosf, __sinf, __sincosf
 */
__device__ float __cosf(float x);

/**
 * @brief Fast approximate sine and cosine of one angle.
 *
 * As accurate as __sinf() and __cosf(). Repeating a rotation built from them lets a vector's
 * length drift.
 *
 * @param x The angle in radians, best within [−π, π].
 * @param[out] s Receives the sine.
 * @param[out] c Receives the cosine.
 *
 * @see sincosf
 */
__device__ void __sincosf(float x, float *s, float *c);

/**
 * @brief Fast approximate tangent.
 *
 * A fast division of __sinf() by __cosf(), so the error is magnified near odd multiples of π/2,
 * where the cosine is tiny.
 *
 * @param x The angle in radians, best well inside (−π/2, π/2).
 * @return Approximately \f$\tan x\f$.
 *
 * @see tanf
 */
__device__ float __tanf(float x);

/**
 * @brief Fast approximate natural exponential.
 *
 * Evaluated as \f$2^{x \log_2 e}\f$. The product is rounded, so the error grows with the argument,
 * up to \f$2 + \lfloor 1.173 |x| \rfloor\f$ ulp.
 *
 * @param x The exponent. The result overflows above about 88.7.
 * @return Approximately \f$e^x\f$.
 *
 * @see expf, __exp10f, __logf
 */
__device__ float __expf(float x);

/**
 * @brief Fast approximate power of ten.
 *
 * Evaluated as \f$2^{x \log_2 10}\f$, so the error can reach \f$2 + \lfloor 2.97 |x| \rfloor\f$
 * ulp, and whole exponents needn't give exact powers.
 *
 * @param x The exponent. The result overflows above about 38.5.
 * @return Approximately \f$10^x\f$.
 *
 * @see exp10f, __expf, __log10f
 */
__device__ float __exp10f(float x);

/**
 * @brief Fast approximate natural logarithm.
 *
 * __log2f() multiplied by \f$\ln 2\f$. In [0.5, 2] the error is absolute, at most \f$2^{-21.41}\f$,
 * so close to 1 use log1pf(). Elsewhere it is within 3 ulp.
 *
 * @param x A positive value. Zero gives −∞, and a negative value NaN.
 * @return Approximately \f$\ln x\f$.
 *
 * @see logf, __expf
 */
__device__ float __logf(float x);

/**
 * @brief Fast approximate base-2 logarithm.
 *
 * The hardware's own logarithm, on which the other fast ones are built. In [0.5, 2] the error is
 * absolute, at most \f$2^{-22}\f$. Elsewhere it is within 2 ulp.
 *
 * @param x A positive value. Zero gives −∞, and a negative value NaN.
 * @return Approximately \f$\log_2 x\f$.
 *
 * @see log2f, __logf, __powf
 */
__device__ float __log2f(float x);

/**
 * @brief Fast approximate base-10 logarithm.
 *
 * __log2f() multiplied by \f$\log_{10} 2\f$: good enough for decibels, but not for counting digits.
 * In [0.5, 2] the error is absolute, at most \f$2^{-24}\f$. Elsewhere it is within 3 ulp.
 *
 * @param x A positive value. Zero gives −∞, and a negative value NaN.
 * @return Approximately \f$\log_{10} x\f$.
 *
 * @see log10f, __exp10f
 */
__device__ float __log10f(float x);

/**
 * @brief Fast approximate power of a positive base.
 *
 * @param x The base.
 * @param y The exponent. A large one magnifies the logarithm's error.
 * @return Approximately \f$2^{y \log_2 x}\f$.
 *
 * @warning A negative base gives NaN even with a whole exponent: `__powf(-2.0f, 2.0f)` isn't 4.
 *
 * @see powf, __log2f
 */
__device__ float __powf(float x, float y);

/**
 * @brief Fast approximate division.
 *
 * @param x The dividend.
 * @param y The divisor, of magnitude from \f$2^{-126}\f$ to \f$2^{126}\f$.
 * @return \f$x/y\f$, within 2 ulp.
 *
 * @warning A larger finite divisor gives 0, or NaN if `x` is infinite.
 *
 * @see fdividef, __fdiv_rn
 */
__device__ float __fdividef(float x, float y);

/**
 * @brief Clamps a float to the unit interval.
 *
 * | `x` | Result |
 * |---|---|
 * | −3 | +0 |
 * | 0.25 | 0.25 |
 * | +∞ | 1 |
 * | NaN | +0 |
 *
 * @param x Any value.
 * @return \f$\min(\max(x, 0), 1)\f$, exactly.
 *
 * @note A NaN silently becomes 0, which can hide an earlier error.
 *
 * @see fminf, fmaxf
 */
__device__ float __saturatef(float x);

/** @} */
