/**
 * @defgroup special_functions Special functions
 * @brief Error, gamma and Bessel functions, and the normal distribution.
 *
 * Where a result is close to 1, use the complementary function rather than subtracting; where it
 * is huge, use the logarithmic or scaled one.
 *
 * @code{.cu}
 * // The logarithm of "n choose k", finite long after n! has overflowed.
 * __device__ double log_binomial(double n, double k) {
 *     return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Error function.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±1 |
 *
 * The error is at most 2 ulp.
 *
 * @param x Any value.
 * @return \f$\frac{2}{\sqrt{\pi}} \int_0^x e^{-t^2} dt\f$, in [−1, 1].
 *
 * @note It rounds to 1 from about 4 in `float` and 6 in `double`. Use erfc() for the tail.
 *
 * @see erfinv, normcdf
 */
__device__ double erf(double x);
__device__ float erf(float x);

/**
 * @copydoc erf
 *
 * `erff` is the `float` form of erf().
 */
__device__ float erff(float x);

/**
 * @brief Complementary error function, accurate in the tail.
 *
 * | `x` | Result |
 * |---|---|
 * | 0 | 1 |
 * | −∞ | 2 |
 * | +∞ | +0 |
 *
 * The error is at most 4 ulp in `float` and 5 in `double`.
 *
 * @param x Any value. The result underflows above about 10 in `float` and 27 in `double`; erfcx()
 *   goes further.
 * @return \f$1 - \mathrm{erf}(x)\f$, in [0, 2], computed without the subtraction.
 *
 * @see erf, erfcinv
 */
__device__ double erfc(double x);
__device__ float erfc(float x);

/**
 * @copydoc erfc
 *
 * `erfcf` is the `float` form of erfc().
 */
__device__ float erfcf(float x);

/**
 * @brief Scaled complementary error function.
 *
 * For large `x` it decays like \f$1/(x\sqrt{\pi})\f$, long after its two factors would have
 * overflowed and underflowed.
 *
 * | `x` | Result |
 * |---|---|
 * | 0 | 1 |
 * | −∞ | +∞ |
 * | +∞ | +0 |
 *
 * The error is at most 4 ulp.
 *
 * @param x Any value. The result overflows below about −9.4 in `float` and −26.6 in `double`.
 * @return \f$e^{x^2} \mathrm{erfc}(x)\f$.
 *
 * @see erfc
 */
__device__ double erfcx(double x);
__device__ float erfcx(float x);

/**
 * @copydoc erfcx
 *
 * `erfcxf` is the `float` form of erfcx().
 */
__device__ float erfcxf(float x);

/**
 * @brief Inverse error function.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±1 | ±∞ |
 * | outside [−1, 1] | NaN |
 *
 * The error is at most 2 ulp in `float` and 5 in `double`.
 *
 * @param x In [−1, 1].
 * @return The \f$y\f$ for which \f$\mathrm{erf}(y) = x\f$.
 *
 * @note For a tiny `q`, replace `erfinv(1 - q)` with `erfcinv(q)`, which loses no digits.
 *
 * @see erf, erfcinv, normcdfinv
 */
__device__ double erfinv(double x);
__device__ float erfinv(float x);

/**
 * @copydoc erfinv
 *
 * `erfinvf` is the `float` form of erfinv().
 */
__device__ float erfinvf(float x);

/**
 * @brief Inverse complementary error function.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | +∞ |
 * | 1 | 0 |
 * | 2 | −∞ |
 * | outside [0, 2] | NaN |
 *
 * The error is at most 4 ulp in `float` and 6 in `double`.
 *
 * @param x In [0, 2]. Tiny values keep their accuracy, unlike in `erfinv(1 - x)`.
 * @return The \f$y\f$ for which \f$\mathrm{erfc}(y) = x\f$.
 *
 * @see erfc, erfinv
 */
__device__ double erfcinv(double x);
__device__ float erfcinv(float x);

/**
 * @copydoc erfcinv
 *
 * `erfcinvf` is the `float` form of erfcinv().
 */
__device__ float erfcinvf(float x);

/**
 * @brief Cumulative distribution function of the standard normal distribution.
 *
 * | `x` | Result |
 * |---|---|
 * | −∞ | +0 |
 * | 0 | 0.5 |
 * | +∞ | 1 |
 *
 * The error is at most 5 ulp.
 *
 * @param x A distance from the mean, in standard deviations.
 * @return \f$\Phi(x) = \frac{1}{2} \mathrm{erfc}(-x/\sqrt{2})\f$, the probability of a value below
 *   `x`.
 *
 * @note For the upper tail use `normcdf(-x)`; `1 - normcdf(x)` cancels to zero.
 *
 * @see normcdfinv, erfc
 */
__device__ double normcdf(double x);
__device__ float normcdf(float x);

/**
 * @copydoc normcdf
 *
 * `normcdff` is the `float` form of normcdf().
 */
__device__ float normcdff(float x);

/**
 * @brief Quantile function (probit) of the standard normal distribution.
 *
 * | `p` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | 0.5 | 0 |
 * | 1 | +∞ |
 * | outside [0, 1] | NaN |
 *
 * The error is at most 5 ulp in `float` and 8 in `double`.
 *
 * @param p A probability.
 * @return The \f$x\f$ for which \f$\Phi(x) = p\f$.
 *
 * @warning When turning uniform random numbers into normal ones, exclude both 0 and 1, which give
 *   infinities.
 *
 * @see normcdf, erfcinv
 */
__device__ double normcdfinv(double p);
__device__ float normcdfinv(float p);

/**
 * @copydoc normcdfinv
 *
 * `normcdfinvf` is the `float` form of normcdfinv().
 */
__device__ float normcdfinvf(float p);

/**
 * @brief Gamma function, the continuous factorial.
 *
 * | `x` | Result |
 * |---|---|
 * | 5 | 24 |
 * | ±0 | ±∞ |
 * | +∞ | +∞ |
 * | −∞ | NaN |
 * | a negative integer | NaN |
 *
 * The error is at most 5 ulp in `float` and 10 in `double`.
 *
 * @param x Anything but zero or a negative integer. The result overflows above about 35 in `float`
 *   and 171.6 in `double`.
 * @return \f$\Gamma(x)\f$. Mind the offset: \f$n! = \Gamma(n + 1)\f$.
 *
 * @see lgamma
 */
__device__ double tgamma(double x);
__device__ float tgamma(float x);

/**
 * @copydoc tgamma
 *
 * `tgammaf` is the `float` form of tgamma().
 */
__device__ float tgammaf(float x);

/**
 * @brief Logarithm of the gamma function's magnitude.
 *
 * | `x` | Result |
 * |---|---|
 * | 1 | +0 |
 * | 2 | +0 |
 * | ±∞ | +∞ |
 * | 0 | +∞ |
 * | a negative integer | +∞ |
 *
 * The error is at most 6 ulp in `float` and 4 in `double`. It is larger among the zeros on the
 * negative axis: from about −2.26 down to −10 in `float`, and down to −23 in `double`.
 *
 * @param x Anything but zero or a negative integer.
 * @return \f$\ln |\Gamma(x)|\f$.
 *
 * @note The device has no `signgam`. \f$\Gamma(x)\f$ is negative where `x` is negative and
 *   `floor(x)` is odd.
 *
 * @see tgamma
 */
__device__ double lgamma(double x);
__device__ float lgamma(float x);

/**
 * @copydoc lgamma
 *
 * `lgammaf` is the `float` form of lgamma().
 */
__device__ float lgammaf(float x);

/**
 * @brief Bessel function of the first kind, of order 0.
 *
 * It oscillates with a slowly shrinking amplitude; the first zero is near 2.405. Close to a zero,
 * expect a small absolute error but a large relative one.
 *
 * | `x` | Result |
 * |---|---|
 * | 0 | 1 |
 * | ±∞ | +0 |
 *
 * Below a magnitude of 8 the error is at most 9 ulp in `float` and 7 in `double`. From there on it
 * is absolute: \f$2.2 \cdot 10^{-6}\f$ and \f$5 \cdot 10^{-12}\f$.
 *
 * @param x Any value.
 * @return \f$J_0(x) = \frac{1}{\pi} \int_0^\pi \cos(x \sin t) dt\f$.
 *
 * @see j1, jn, y0
 */
__device__ double j0(double x);
__device__ float j0(float x);

/**
 * @copydoc j0
 *
 * `j0f` is the `float` form of j0().
 */
__device__ float j0f(float x);

/**
 * @brief Bessel function of the first kind, of order 1.
 *
 * An odd function whose first positive zero is near 3.832. The Airy pattern's \f$2J_1(x)/x\f$
 * needs a special case at 0, where its limit is 1.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±0 |
 *
 * Below a magnitude of 8 the error is at most 9 ulp in `float` and 7 in `double`. From there on it
 * is absolute: \f$2.2 \cdot 10^{-6}\f$ and \f$5 \cdot 10^{-12}\f$.
 *
 * @param x Any value.
 * @return \f$J_1(x) = -J_0'(x)\f$.
 *
 * @see j0, jn, y1
 */
__device__ double j1(double x);
__device__ float j1(float x);

/**
 * @copydoc j1
 *
 * `j1f` is the `float` form of j1().
 */
__device__ float j1f(float x);

/**
 * @brief Bessel function of the first kind, of any non-negative integer order.
 *
 * | `n`, `x` | Result |
 * |---|---|
 * | 2, +∞ | +0 |
 * | below 0, any | NaN |
 *
 * @param n The order. The cost grows with it.
 * @param x Any value.
 * @return \f$J_n(x) = \frac{1}{\pi} \int_0^\pi \cos(nt - x \sin t) dt\f$.
 *
 * @warning POSIX accepts negative orders, but CUDA doesn't. Apply \f$J_{-n} = (-1)^n J_n\f$
 *   yourself.
 *
 * @see j0, j1, yn
 */
__device__ double jn(int n, double x);
__device__ float jn(int n, float x);

/**
 * @copydoc jn
 *
 * `jnf` is the `float` form of jn().
 */
__device__ float jnf(int n, float x);

/**
 * @brief Bessel function of the second kind, of order 0.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | +∞ | +0 |
 * | below 0 | NaN |
 *
 * Below a magnitude of 8 the error is at most 9 ulp in `float` and 7 in `double`. From there on it
 * is absolute: \f$2.2 \cdot 10^{-6}\f$ and \f$5 \cdot 10^{-12}\f$.
 *
 * @param x A positive value.
 * @return \f$Y_0(x)\f$, which diverges like \f$\frac{2}{\pi} \ln x\f$ near zero.
 *
 * @note A global variable named `y0` collides with this function.
 *
 * @see y1, yn, j0
 */
__device__ double y0(double x);
__device__ float y0(float x);

/**
 * @copydoc y0
 *
 * `y0f` is the `float` form of y0().
 */
__device__ float y0f(float x);

/**
 * @brief Bessel function of the second kind, of order 1.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | −∞ |
 * | +∞ | +0 |
 * | below 0 | NaN |
 *
 * Below a magnitude of 8 the error is at most 9 ulp in `float` and 7 in `double`. From there on it
 * is absolute: \f$2.2 \cdot 10^{-6}\f$ and \f$5 \cdot 10^{-12}\f$.
 *
 * @param x A positive value.
 * @return \f$Y_1(x) = -Y_0'(x)\f$, which diverges like \f$-2/(\pi x)\f$ near zero.
 *
 * @note A global variable named `y1` collides with this function.
 *
 * @see y0, yn, j1
 */
__device__ double y1(double x);
__device__ float y1(float x);

/**
 * @copydoc y1
 *
 * `y1f` is the `float` form of y1().
 */
__device__ float y1f(float x);

/**
 * @brief Bessel function of the second kind, of any non-negative integer order.
 *
 * | `n`, `x` | Result |
 * |---|---|
 * | 2, ±0 | −∞ |
 * | 2, +∞ | +0 |
 * | 2, −1 | NaN |
 * | below 0, any | NaN |
 *
 * @param n The order. The cost grows with it.
 * @param x A positive value. Well below `n`, the result soon overflows to −∞.
 * @return \f$Y_n(x)\f$.
 *
 * @warning POSIX accepts negative orders, but CUDA doesn't. Apply \f$Y_{-n} = (-1)^n Y_n\f$
 *   yourself.
 *
 * @see y0, y1, jn
 */
__device__ double yn(int n, double x);
__device__ float yn(int n, float x);

/**
 * @copydoc yn
 *
 * `ynf` is the `float` form of yn().
 */
__device__ float ynf(int n, float x);

/**
 * @brief Modified Bessel function of the first kind, of order 0.
 *
 * It appears in the Kaiser window and the von Mises distribution.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | 1 |
 * | ±∞ | +∞ |
 *
 * The error is at most 6 ulp.
 *
 * @param x Any value. The result grows almost like \f$e^{|x|}\f$, and overflows soon after exp()
 *   would.
 * @return \f$I_0(x) = \frac{1}{\pi} \int_0^\pi e^{x \cos t} dt\f$.
 *
 * @see cyl_bessel_i1, j0
 */
__device__ double cyl_bessel_i0(double x);
__device__ float cyl_bessel_i0(float x);

/**
 * @copydoc cyl_bessel_i0
 *
 * `cyl_bessel_i0f` is the `float` form of cyl_bessel_i0().
 */
__device__ float cyl_bessel_i0f(float x);

/**
 * @brief Modified Bessel function of the first kind, of order 1.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | ±∞ | ±∞ |
 *
 * The error is at most 6 ulp.
 *
 * @param x Any value. The magnitude grows almost like \f$e^{|x|}\f$, so the ratio \f$I_1/I_0\f$
 *   turns into NaN once both overflow.
 * @return \f$I_1(x) = I_0'(x)\f$.
 *
 * @see cyl_bessel_i0, j1
 */
__device__ double cyl_bessel_i1(double x);
__device__ float cyl_bessel_i1(float x);

/**
 * @copydoc cyl_bessel_i1
 *
 * `cyl_bessel_i1f` is the `float` form of cyl_bessel_i1().
 */
__device__ float cyl_bessel_i1f(float x);

/** @} */
