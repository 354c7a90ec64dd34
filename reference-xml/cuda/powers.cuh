/**
 * @defgroup powers Powers, roots and norms
 * @brief Powers, square and cube roots, and Euclidean lengths.
 *
 * A leading `r` means the reciprocal, computed in one step. The length functions rescale
 * internally, so they survive components whose squares would overflow or underflow.
 *
 * @code{.cu}
 * // v must not be the zero vector.
 * __device__ float3 normalized(float3 v) {
 *     float r = rnorm3df(v.x, v.y, v.z);
 *     return make_float3(v.x * r, v.y * r, v.z * r);
 * }
 * @endcode
 * @{
 */

/**
 * @brief A base raised to a power.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | any, ±0 | 1 |
 * | 1, any | 1 |
 * | −1, ±∞ | 1 |
 * | ±0, −1 | ±∞ |
 * | ±0, −2 | +∞ |
 * | −2, 3 | −8 |
 * | −8, 0.5 | NaN |
 *
 * The first two rows hold even when the other argument is NaN.
 *
 * The error is at most 4 ulp in `float` and 2 in `double`.
 *
 * @param x The base. If it is finite and negative, a finite `y` must be a whole number, or the
 *   result is NaN.
 * @param y The exponent. With an `int` exponent and a `float` base, some host libraries promote
 *   the result to `double`.
 * @return \f$x^y\f$.
 *
 * @note This is among the slowest math functions. Prefer `x * x`, sqrt(), cbrt() or exp2() where
 *   one of them fits.
 *
 * @see powi, __powf
 */
__device__ double pow(double x, double y);
__device__ float pow(float x, float y);
__device__ double pow(double x, int y);
__device__ float pow(float x, int y);

/**
 * @copydoc pow
 *
 * `powf` is the `float` form of pow(). With `--use_fast_math` it becomes __powf(), which fails for
 * every negative base.
 */
__device__ float powf(float x, float y);

/**
 * @brief A base raised to an integer power.
 *
 * The helper behind pow() with an `int` exponent. Clang always declares it, but NVIDIA's headers
 * only for some compilers and C++ libraries, so portable code calls pow().
 *
 * @param x The base, which may be negative.
 * @param n The exponent, which may be negative.
 * @return \f$x^n\f$.
 */
__device__ double powi(double x, int n);

/**
 * @copydoc powi
 *
 * `powif` is the `float` form of powi().
 */
__device__ float powif(float x, int n);

/**
 * @brief Square root, correctly rounded by default.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * @param x A non-negative value. Clamp a difference, such as a variance, that may round to just
 *   below zero.
 * @return \f$\sqrt{x}\f$.
 *
 * @note `--prec-sqrt=false`, which `--use_fast_math` implies, makes the `float` form approximate.
 *
 * @see rsqrt, cbrt, hypot, __fsqrt_rn
 */
__device__ double sqrt(double x);
__device__ float sqrt(float x);

/**
 * @copydoc sqrt
 *
 * `sqrtf` is the `float` form of sqrt().
 */
__device__ float sqrtf(float x);

/**
 * @brief Reciprocal square root.
 *
 * Faster than dividing by sqrt(), but not correctly rounded.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±∞ |
 * | +∞ | +0 |
 * | below 0 | NaN |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x A positive value.
 * @return \f$1/\sqrt{x}\f$.
 *
 * @warning Normalising a zero vector with it multiplies 0 by ∞, which is NaN.
 *
 * @see __frsqrt_rn, rhypot, rnorm3d
 */
__device__ double rsqrt(double x);
__device__ float rsqrt(float x);

/**
 * @copydoc rsqrt
 *
 * `rsqrtf` is the `float` form of rsqrt().
 */
__device__ float rsqrtf(float x);

/**
 * @brief Real cube root.
 *
 * Unlike `pow(x, 1.0 / 3)`, it accepts negative numbers.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | −8 | −2 |
 * | ±∞ | ±∞ |
 *
 * The error is at most 1 ulp.
 *
 * @param x Any value.
 * @return \f$\sqrt[3]{x}\f$, with the sign of `x`.
 *
 * @see rcbrt, sqrt
 */
__device__ double cbrt(double x);
__device__ float cbrt(float x);

/**
 * @copydoc cbrt
 *
 * `cbrtf` is the `float` form of cbrt().
 */
__device__ float cbrtf(float x);

/**
 * @brief Reciprocal cube root.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±∞ |
 * | ±∞ | ±0 |
 *
 * The error is at most 1 ulp.
 *
 * @param x Any value; negative ones are allowed, unlike in rsqrt().
 * @return \f$1/\sqrt[3]{x}\f$, with the sign of `x`.
 *
 * @see cbrt
 */
__device__ double rcbrt(double x);
__device__ float rcbrt(float x);

/**
 * @copydoc rcbrt
 *
 * `rcbrtf` is the `float` form of rcbrt().
 */
__device__ float rcbrtf(float x);

/**
 * @brief Length of a two-dimensional vector, safe from intermediate overflow.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | −3, ±0 | 3 |
 * | ±∞, any | +∞ |
 *
 * An infinite component wins even over a NaN.
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param x One component.
 * @param y The other component.
 * @return \f$\sqrt{x^2 + y^2}\f$.
 *
 * @note To compare distances of ordinary size, comparing their squares is cheaper.
 *
 * @see rhypot, norm3d, atan2
 */
__device__ double hypot(double x, double y);
__device__ float hypot(float x, float y);

/**
 * @copydoc hypot
 *
 * `hypotf` is the `float` form of hypot().
 */
__device__ float hypotf(float x, float y);

/**
 * @brief Reciprocal length of a two-dimensional vector.
 *
 * Multiplying both components by it gives the cosine and sine of a Givens rotation.
 *
 * | `x`, `y` | Result |
 * |---|---|
 * | ±0, ±0 | +∞ |
 * | ±∞, any | +0 |
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x One component.
 * @param y The other component.
 * @return \f$1/\sqrt{x^2 + y^2}\f$.
 *
 * @see hypot, rnorm3d
 */
__device__ double rhypot(double x, double y);

/**
 * @copydoc rhypot
 *
 * `rhypotf` is the `float` form of rhypot().
 */
__device__ float rhypotf(float x, float y);

/**
 * @brief Length of a three-dimensional vector, safe from intermediate overflow.
 *
 * An infinite component gives +∞, even beside a NaN. It takes separate components: there is no
 * overload for ::float3.
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param x The first component.
 * @param y The second component.
 * @param z The third component.
 * @return \f$\sqrt{x^2 + y^2 + z^2}\f$.
 *
 * @see rnorm3d, hypot, norm
 */
__device__ double norm3d(double x, double y, double z);

/**
 * @copydoc norm3d
 *
 * `norm3df` is the `float` form of norm3d().
 */
__device__ float norm3df(float x, float y, float z);

/**
 * @brief Reciprocal length of a three-dimensional vector.
 *
 * Multiply the components by it to normalise the vector. The zero vector gives +∞, and so
 * normalises to NaN. An infinite component gives +0, even beside a NaN.
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x The first component.
 * @param y The second component.
 * @param z The third component.
 * @return \f$1/\sqrt{x^2 + y^2 + z^2}\f$.
 *
 * @see norm3d, rhypot, rnorm
 */
__device__ double rnorm3d(double x, double y, double z);

/**
 * @copydoc rnorm3d
 *
 * `rnorm3df` is the `float` form of rnorm3d().
 */
__device__ float rnorm3df(float x, float y, float z);

/**
 * @brief Length of a four-dimensional vector, safe from intermediate overflow.
 *
 * An infinite component gives +∞, even beside a NaN. It takes separate components: there is no
 * overload for ::float4.
 *
 * The error is at most 3 ulp in `float` and 2 in `double`.
 *
 * @param x The first component.
 * @param y The second component.
 * @param z The third component.
 * @param w The fourth component.
 * @return \f$\sqrt{x^2 + y^2 + z^2 + w^2}\f$.
 *
 * @see rnorm4d, hypot, norm
 */
__device__ double norm4d(double x, double y, double z, double w);

/**
 * @copydoc norm4d
 *
 * `norm4df` is the `float` form of norm4d().
 */
__device__ float norm4df(float x, float y, float z, float w);

/**
 * @brief Reciprocal length of a four-dimensional vector.
 *
 * Multiply the components by it to normalise the vector. The zero vector gives +∞, and so
 * normalises to NaN. An infinite component gives +0, even beside a NaN.
 *
 * The error is at most 2 ulp in `float` and 1 in `double`.
 *
 * @param x The first component.
 * @param y The second component.
 * @param z The third component.
 * @param w The fourth component.
 * @return \f$1/\sqrt{x^2 + y^2 + z^2 + w^2}\f$.
 *
 * @see norm4d, rhypot, rnorm
 */
__device__ double rnorm4d(double x, double y, double z, double w);

/**
 * @copydoc rnorm4d
 *
 * `rnorm4df` is the `float` form of rnorm4d().
 */
__device__ float rnorm4df(float x, float y, float z, float w);

/**
 * @brief Euclidean length of an array of any size.
 *
 * The calling thread reads the whole array; this is no parallel reduction. An infinite element
 * gives +∞, even beside a NaN.
 *
 * Rounding errors build up along the array, and NVIDIA states no limit for them.
 *
 * @param dim The number of elements.
 * @param p The elements.
 * @return \f$\sqrt{\sum_i p_i^2}\f$.
 *
 * @note C++'s `std::norm` is something else: the squared magnitude of a complex number.
 *
 * @see rnorm, norm3d, hypot
 */
__device__ double norm(int dim, const double *p);

/**
 * @copydoc norm
 *
 * `normf` is the `float` form of norm().
 */
__device__ float normf(int dim, const float *p);

/**
 * @brief Reciprocal Euclidean length of an array of any size.
 *
 * The calling thread reads the whole array. All zeros give +∞; an infinite element gives +0, even
 * beside a NaN.
 *
 * Rounding errors build up along the array, and NVIDIA states no limit for them.
 *
 * @param dim The number of elements.
 * @param p The elements.
 * @return \f$1/\sqrt{\sum_i p_i^2}\f$.
 *
 * @see norm, rnorm3d
 */
__device__ double rnorm(int dim, const double *p);

/**
 * @copydoc rnorm
 *
 * `rnormf` is the `float` form of rnorm().
 */
__device__ float rnormf(int dim, const float *p);

/** @} */
