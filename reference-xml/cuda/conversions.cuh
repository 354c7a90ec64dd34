/**
 * @defgroup conversions Conversions and bit casts
 * @brief Conversions with a chosen rounding mode, and reinterpretation of bits.
 *
 * A name with `2` converts the value, rounding as its suffix says (see @ref rounded_arithmetic). A
 * name with `_as_` keeps the bits and changes the type. A C++ cast behaves like `_rz` when it
 * makes an integer, and like `_rn` when it makes a floating-point number.
 *
 * @code{.cu}
 * __device__ unsigned char to_byte(float intensity) {
 *     return __float2uint_rn(255.0f * __saturatef(intensity));
 * }
 *
 * // The biased exponent field: 127 for 1.0f.
 * __device__ int exponent_bits(float x) {
 *     return (__float_as_uint(x) >> 23) & 0xff;
 * }
 * @endcode
 * @{
 */

/**
 * @brief Converts a float to an int, rounding to nearest, ties to even.
 *
 * For example, −2.5 becomes −2 with `_rn`, `_rz` and `_ru`, and −3 with `_rd`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[-2^{31}, 2^{31})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range. Clamp first, and deal with NaN.
 *
 * @see __int2float_rn, @ref conversions
 */
__device__ int __float2int_rn(float x);

/**
 * @brief Converts a float to an int, rounding toward zero.
 * @copydetails __float2int_rn
 */
__device__ int __float2int_rz(float x);

/**
 * @brief Converts a float to an int, rounding up, toward +∞.
 * @copydetails __float2int_rn
 */
__device__ int __float2int_ru(float x);

/**
 * @brief Converts a float to an int, rounding down, toward −∞.
 * @copydetails __float2int_rn
 */
__device__ int __float2int_rd(float x);

/**
 * @brief Converts a float to an unsigned int, rounding to nearest, ties to even.
 *
 * For example, 2.5 becomes 2 with `_rn`, `_rz` and `_rd`, and 3 with `_ru`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[0, 2^{32})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range, negative values included. Clamp first, and
 *   deal with NaN.
 *
 * @see __uint2float_rn, @ref conversions
 */
__device__ unsigned int __float2uint_rn(float x);

/**
 * @brief Converts a float to an unsigned int, rounding toward zero.
 * @copydetails __float2uint_rn
 */
__device__ unsigned int __float2uint_rz(float x);

/**
 * @brief Converts a float to an unsigned int, rounding up, toward +∞.
 * @copydetails __float2uint_rn
 */
__device__ unsigned int __float2uint_ru(float x);

/**
 * @brief Converts a float to an unsigned int, rounding down, toward −∞.
 * @copydetails __float2uint_rn
 */
__device__ unsigned int __float2uint_rd(float x);

/**
 * @brief Converts a float to a long long, rounding to nearest, ties to even.
 *
 * For example, −2.5 becomes −2 with `_rn`, `_rz` and `_ru`, and −3 with `_rd`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[-2^{63}, 2^{63})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range. Clamp first, and deal with NaN.
 *
 * @see __ll2float_rn, @ref conversions
 */
__device__ long long __float2ll_rn(float x);

/**
 * @brief Converts a float to a long long, rounding toward zero.
 * @copydetails __float2ll_rn
 */
__device__ long long __float2ll_rz(float x);

/**
 * @brief Converts a float to a long long, rounding up, toward +∞.
 * @copydetails __float2ll_rn
 */
__device__ long long __float2ll_ru(float x);

/**
 * @brief Converts a float to a long long, rounding down, toward −∞.
 * @copydetails __float2ll_rn
 */
__device__ long long __float2ll_rd(float x);

/**
 * @brief Converts a float to an unsigned long long, rounding to nearest, ties to even.
 *
 * For example, 2.5 becomes 2 with `_rn`, `_rz` and `_rd`, and 3 with `_ru`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[0, 2^{64})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range, negative values included. Clamp first, and
 *   deal with NaN.
 *
 * @see __ull2float_rn, @ref conversions
 */
__device__ unsigned long long __float2ull_rn(float x);

/**
 * @brief Converts a float to an unsigned long long, rounding toward zero.
 * @copydetails __float2ull_rn
 */
__device__ unsigned long long __float2ull_rz(float x);

/**
 * @brief Converts a float to an unsigned long long, rounding up, toward +∞.
 * @copydetails __float2ull_rn
 */
__device__ unsigned long long __float2ull_ru(float x);

/**
 * @brief Converts a float to an unsigned long long, rounding down, toward −∞.
 * @copydetails __float2ull_rn
 */
__device__ unsigned long long __float2ull_rd(float x);

/**
 * @brief Converts an int to a float, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{24}\f$ convert exactly. Beyond that the mode matters: \f$2^{24} + 1\f$
 * becomes \f$2^{24} + 2\f$ with `_ru`, and \f$2^{24}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `int` rounds up to a value that can't be converted back.
 *
 * @see __float2int_rn, @ref conversions
 */
__device__ float __int2float_rn(int x);

/**
 * @brief Converts an int to a float, rounding toward zero.
 * @copydetails __int2float_rn
 */
__device__ float __int2float_rz(int x);

/**
 * @brief Converts an int to a float, rounding up, toward +∞.
 * @copydetails __int2float_rn
 */
__device__ float __int2float_ru(int x);

/**
 * @brief Converts an int to a float, rounding down, toward −∞.
 * @copydetails __int2float_rn
 */
__device__ float __int2float_rd(int x);

/**
 * @brief Converts an unsigned int to a float, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{24}\f$ convert exactly. Beyond that the mode matters: \f$2^{24} + 1\f$
 * becomes \f$2^{24} + 2\f$ with `_ru`, and \f$2^{24}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `unsigned int` rounds up to a value that can't be
 *   converted back.
 *
 * @see __float2uint_rn, @ref conversions
 */
__device__ float __uint2float_rn(unsigned int x);

/**
 * @brief Converts an unsigned int to a float, rounding toward zero.
 * @copydetails __uint2float_rn
 */
__device__ float __uint2float_rz(unsigned int x);

/**
 * @brief Converts an unsigned int to a float, rounding up, toward +∞.
 * @copydetails __uint2float_rn
 */
__device__ float __uint2float_ru(unsigned int x);

/**
 * @brief Converts an unsigned int to a float, rounding down, toward −∞.
 * @copydetails __uint2float_rn
 */
__device__ float __uint2float_rd(unsigned int x);

/**
 * @brief Converts a long long to a float, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{24}\f$ convert exactly. Beyond that the mode matters: \f$2^{24} + 1\f$
 * becomes \f$2^{24} + 2\f$ with `_ru`, and \f$2^{24}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `long long` rounds up to a value that can't be converted
 *   back.
 *
 * @see __float2ll_rn, @ref conversions
 */
__device__ float __ll2float_rn(long long x);

/**
 * @brief Converts a long long to a float, rounding toward zero.
 * @copydetails __ll2float_rn
 */
__device__ float __ll2float_rz(long long x);

/**
 * @brief Converts a long long to a float, rounding up, toward +∞.
 * @copydetails __ll2float_rn
 */
__device__ float __ll2float_ru(long long x);

/**
 * @brief Converts a long long to a float, rounding down, toward −∞.
 * @copydetails __ll2float_rn
 */
__device__ float __ll2float_rd(long long x);

/**
 * @brief Converts an unsigned long long to a float, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{24}\f$ convert exactly. Beyond that the mode matters: \f$2^{24} + 1\f$
 * becomes \f$2^{24} + 2\f$ with `_ru`, and \f$2^{24}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `unsigned long long` rounds up to a value that can't be
 *   converted back.
 *
 * @see __float2ull_rn, @ref conversions
 */
__device__ float __ull2float_rn(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a float, rounding toward zero.
 * @copydetails __ull2float_rn
 */
__device__ float __ull2float_rz(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a float, rounding up, toward +∞.
 * @copydetails __ull2float_rn
 */
__device__ float __ull2float_ru(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a float, rounding down, toward −∞.
 * @copydetails __ull2float_rn
 */
__device__ float __ull2float_rd(unsigned long long x);

/**
 * @brief Converts a double to an int, rounding to nearest, ties to even.
 *
 * For example, −2.5 becomes −2 with `_rn`, `_rz` and `_ru`, and −3 with `_rd`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[-2^{31}, 2^{31})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range. Clamp first, and deal with NaN.
 *
 * @see __int2double_rn, @ref conversions
 */
__device__ int __double2int_rn(double x);

/**
 * @brief Converts a double to an int, rounding toward zero.
 * @copydetails __double2int_rn
 */
__device__ int __double2int_rz(double x);

/**
 * @brief Converts a double to an int, rounding up, toward +∞.
 * @copydetails __double2int_rn
 */
__device__ int __double2int_ru(double x);

/**
 * @brief Converts a double to an int, rounding down, toward −∞.
 * @copydetails __double2int_rn
 */
__device__ int __double2int_rd(double x);

/**
 * @brief Converts a double to an unsigned int, rounding to nearest, ties to even.
 *
 * For example, 2.5 becomes 2 with `_rn`, `_rz` and `_rd`, and 3 with `_ru`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[0, 2^{32})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range, negative values included. Clamp first, and
 *   deal with NaN.
 *
 * @see __uint2double_rn, @ref conversions
 */
__device__ unsigned int __double2uint_rn(double x);

/**
 * @brief Converts a double to an unsigned int, rounding toward zero.
 * @copydetails __double2uint_rn
 */
__device__ unsigned int __double2uint_rz(double x);

/**
 * @brief Converts a double to an unsigned int, rounding up, toward +∞.
 * @copydetails __double2uint_rn
 */
__device__ unsigned int __double2uint_ru(double x);

/**
 * @brief Converts a double to an unsigned int, rounding down, toward −∞.
 * @copydetails __double2uint_rn
 */
__device__ unsigned int __double2uint_rd(double x);

/**
 * @brief Converts a double to a long long, rounding to nearest, ties to even.
 *
 * For example, −2.5 becomes −2 with `_rn`, `_rz` and `_ru`, and −3 with `_rd`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[-2^{63}, 2^{63})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range. Clamp first, and deal with NaN.
 *
 * @see __ll2double_rn, @ref conversions
 */
__device__ long long __double2ll_rn(double x);

/**
 * @brief Converts a double to a long long, rounding toward zero.
 * @copydetails __double2ll_rn
 */
__device__ long long __double2ll_rz(double x);

/**
 * @brief Converts a double to a long long, rounding up, toward +∞.
 * @copydetails __double2ll_rn
 */
__device__ long long __double2ll_ru(double x);

/**
 * @brief Converts a double to a long long, rounding down, toward −∞.
 * @copydetails __double2ll_rn
 */
__device__ long long __double2ll_rd(double x);

/**
 * @brief Converts a double to an unsigned long long, rounding to nearest, ties to even.
 *
 * For example, 2.5 becomes 2 with `_rn`, `_rz` and `_rd`, and 3 with `_ru`. A cast rounds like
 * `_rz`.
 *
 * @param x A value that rounds into \f$[0, 2^{64})\f$.
 * @return The rounded integer.
 *
 * @warning The result is undefined outside that range, negative values included. Clamp first, and
 *   deal with NaN.
 *
 * @see __ull2double_rn, @ref conversions
 */
__device__ unsigned long long __double2ull_rn(double x);

/**
 * @brief Converts a double to an unsigned long long, rounding toward zero.
 * @copydetails __double2ull_rn
 */
__device__ unsigned long long __double2ull_rz(double x);

/**
 * @brief Converts a double to an unsigned long long, rounding up, toward +∞.
 * @copydetails __double2ull_rn
 */
__device__ unsigned long long __double2ull_ru(double x);

/**
 * @brief Converts a double to an unsigned long long, rounding down, toward −∞.
 * @copydetails __double2ull_rn
 */
__device__ unsigned long long __double2ull_rd(double x);

/**
 * @brief Converts an int to a double, exactly.
 *
 * Every 32-bit integer fits in a `double`, so nothing is rounded, and the other three suffixes
 * don't exist. A cast does the same.
 *
 * @param x Any value.
 * @return The same number.
 *
 * @see __double2int_rn, @ref conversions
 */
__device__ double __int2double_rn(int x);

/**
 * @brief Converts an unsigned int to a double, exactly.
 *
 * Every 32-bit integer fits in a `double`, so nothing is rounded, and the other three suffixes
 * don't exist. A cast does the same.
 *
 * @param x Any value.
 * @return The same number.
 *
 * @see __double2uint_rn, @ref conversions
 */
__device__ double __uint2double_rn(unsigned int x);

/**
 * @brief Converts a long long to a double, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{53}\f$ convert exactly. Beyond that the mode matters: \f$2^{53} + 1\f$
 * becomes \f$2^{53} + 2\f$ with `_ru`, and \f$2^{53}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `long long` rounds up to a value that can't be converted
 *   back.
 *
 * @see __double2ll_rn, @ref conversions
 */
__device__ double __ll2double_rn(long long x);

/**
 * @brief Converts a long long to a double, rounding toward zero.
 * @copydetails __ll2double_rn
 */
__device__ double __ll2double_rz(long long x);

/**
 * @brief Converts a long long to a double, rounding up, toward +∞.
 * @copydetails __ll2double_rn
 */
__device__ double __ll2double_ru(long long x);

/**
 * @brief Converts a long long to a double, rounding down, toward −∞.
 * @copydetails __ll2double_rn
 */
__device__ double __ll2double_rd(long long x);

/**
 * @brief Converts an unsigned long long to a double, rounding to nearest, ties to even.
 *
 * Magnitudes up to \f$2^{53}\f$ convert exactly. Beyond that the mode matters: \f$2^{53} + 1\f$
 * becomes \f$2^{53} + 2\f$ with `_ru`, and \f$2^{53}\f$ with the others. A cast rounds like `_rn`.
 *
 * @param x Any value.
 * @return The rounded number.
 *
 * @note With `_rn` and `_ru` the largest `unsigned long long` rounds up to a value that can't be
 *   converted back.
 *
 * @see __double2ull_rn, @ref conversions
 */
__device__ double __ull2double_rn(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a double, rounding toward zero.
 * @copydetails __ull2double_rn
 */
__device__ double __ull2double_rz(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a double, rounding up, toward +∞.
 * @copydetails __ull2double_rn
 */
__device__ double __ull2double_ru(unsigned long long x);

/**
 * @brief Converts an unsigned long long to a double, rounding down, toward −∞.
 * @copydetails __ull2double_rn
 */
__device__ double __ull2double_rd(unsigned long long x);

/**
 * @brief Narrows a double to a float, rounding to nearest, ties to even.
 *
 * The `_rd` and `_ru` forms bracket the value, as a conservative bounding box needs. A cast rounds
 * like `_rn`.
 *
 * @param x Any value. Infinities and NaN carry over.
 * @return The rounded number. A finite value that is too large becomes infinite, or the largest
 *   `float` of its sign if the mode rounds it toward zero.
 *
 * @see @ref conversions
 */
__device__ float __double2float_rn(double x);

/**
 * @brief Narrows a double to a float, rounding toward zero.
 * @copydetails __double2float_rn
 */
__device__ float __double2float_rz(double x);

/**
 * @brief Narrows a double to a float, rounding up, toward +∞.
 * @copydetails __double2float_rn
 */
__device__ float __double2float_ru(double x);

/**
 * @brief Narrows a double to a float, rounding down, toward −∞.
 * @copydetails __double2float_rn
 */
__device__ float __double2float_rd(double x);

/**
 * @brief Reads the bits of a float as a signed integer.
 *
 * @param x Any value.
 * @return The same 32 bits: `0x3f800000` for `1.0f`.
 *
 * @note Non-negative floats sort in the same order as these integers, which lets atomicMax() work
 *   on them. Negative ones sort in reverse.
 *
 * @see __int_as_float, __float_as_uint, __float2int_rn
 */
__device__ int __float_as_int(float x);

/**
 * @brief Reads the bits of a signed integer as a float.
 *
 * @param x The bit pattern: `0x3f800000` is 1, and `0x7f800000` is +∞.
 * @return The `float` with those bits.
 *
 * @warning This doesn't convert the value: `__int_as_float(1)` is a tiny subnormal. Use a cast or
 *   __int2float_rn() for that.
 *
 * @see __float_as_int
 */
__device__ float __int_as_float(int x);

/**
 * @brief Reads the bits of a float as an unsigned integer.
 *
 * Bit 31 is the sign, bits 30 to 23 the exponent plus 127, and the rest the fraction. Unlike a
 * pointer cast, it breaks no aliasing rule.
 *
 * @param x Any value.
 * @return The same 32 bits. −0 and +0 differ here, although they compare equal.
 *
 * @see __uint_as_float, __float_as_int
 */
__device__ unsigned int __float_as_uint(float x);

/**
 * @brief Reads the bits of an unsigned integer as a float.
 *
 * For random bits `r`, `__uint_as_float(0x3f800000 | (r >> 9)) - 1.0f` is uniform in [0, 1).
 *
 * @param x The bit pattern.
 * @return The `float` with those bits, which may be a NaN.
 *
 * @see __float_as_uint, __uint2float_rn
 */
__device__ float __uint_as_float(unsigned int x);

/**
 * @brief Reads the bits of a double as a 64-bit integer.
 *
 * It lets atomicCAS() update a `double`. Compare these integers in the retry loop, since a NaN
 * never equals itself and would loop for ever.
 *
 * @param x Any value.
 * @return The same 64 bits: `0x3ff0000000000000` for 1.
 *
 * @see __longlong_as_double, __double2hiint
 */
__device__ long long __double_as_longlong(double x);

/**
 * @brief Reads the bits of a 64-bit integer as a double.
 *
 * @param x The bit pattern: `0x7ff0000000000000` is +∞.
 * @return The `double` with those bits. To convert the value instead, use __ll2double_rn().
 *
 * @see __double_as_longlong, __hiloint2double
 */
__device__ double __longlong_as_double(long long x);

/**
 * @brief The upper 32 bits of a double.
 *
 * Despite the `2` in its name, it converts nothing.
 *
 * @param x Any value.
 * @return The sign, the 11 exponent bits and the top 20 bits of the fraction.
 *
 * @see __double2loint, __hiloint2double
 */
__device__ int __double2hiint(double x);

/**
 * @brief The lower 32 bits of a double.
 *
 * Despite the `2` in its name, it converts nothing.
 *
 * @param x Any value.
 * @return The last 32 bits of the fraction. Cast them to `unsigned int` before widening, or the
 *   sign spreads.
 *
 * @see __double2hiint, __hiloint2double
 */
__device__ int __double2loint(double x);

/**
 * @brief Assembles a double from two 32-bit halves.
 *
 * Textures can't hold `double`, so the usual way is to fetch an ::int2 `v` and call
 * `__hiloint2double(v.y, v.x)`.
 *
 * @param hi The upper half. It comes first here, though second in memory.
 * @param lo The lower half.
 * @return The `double` with those 64 bits.
 *
 * @see __double2hiint, __double2loint
 */
__device__ double __hiloint2double(int hi, int lo);

/** @} */
