/**
 * @defgroup rounded_arithmetic Arithmetic with a rounding mode
 * @brief IEEE 754 operations that name their rounding direction.
 *
 * The device has no rounding mode to switch; each instruction carries its own. The suffix selects
 * it:
 *
 * | Suffix | The exact result is rounded |
 * |---|---|
 * | `_rn` | to the nearest value, and on a tie to the even one |
 * | `_rz` | toward zero |
 * | `_ru` | up, toward +∞ |
 * | `_rd` | down, toward −∞ |
 *
 * An overflow gives infinity, unless the mode rounds it toward zero; then it gives the largest
 * finite value of that sign.
 *
 * @code{.cu}
 * // Interval addition: the true sum always lies in [x, y].
 * __device__ float2 interval_add(float2 a, float2 b) {
 *     return make_float2(__fadd_rd(a.x, b.x), __fadd_ru(a.y, b.y));
 * }
 * @endcode
 * @{
 */

/**
 * @brief Adds two floats, rounding to nearest, ties to even.
 *
 * The compiler never fuses this addition with a multiplication, as it may a plain `+`. Opposite
 * infinities give NaN. Terms that cancel exactly give +0, or −0 when rounding down.
 *
 * @param x One term.
 * @param y The other term.
 * @return \f$x + y\f$, rounded once.
 *
 * @see __fsub_rn, __fmaf_rn, @ref rounded_arithmetic
 */
__device__ float __fadd_rn(float x, float y);

/**
 * @brief Adds two floats, rounding toward zero.
 * @copydetails __fadd_rn
 */
__device__ float __fadd_rz(float x, float y);

/**
 * @brief Adds two floats, rounding up, toward +∞.
 * @copydetails __fadd_rn
 */
__device__ float __fadd_ru(float x, float y);

/**
 * @brief Adds two floats, rounding down, toward −∞.
 * @copydetails __fadd_rn
 */
__device__ float __fadd_rd(float x, float y);

/**
 * @brief Subtracts one float from another, rounding to nearest, ties to even.
 *
 * The compiler never fuses this subtraction with a multiplication, as it may a plain `-`. Equal
 * infinities give NaN. Equal finite operands give +0, or −0 when rounding down.
 *
 * @param x The value to subtract from.
 * @param y The value to subtract.
 * @return \f$x - y\f$, rounded once.
 *
 * @see __fadd_rn, @ref rounded_arithmetic
 */
__device__ float __fsub_rn(float x, float y);

/**
 * @brief Subtracts one float from another, rounding toward zero.
 * @copydetails __fsub_rn
 */
__device__ float __fsub_rz(float x, float y);

/**
 * @brief Subtracts one float from another, rounding up, toward +∞.
 * @copydetails __fsub_rn
 */
__device__ float __fsub_ru(float x, float y);

/**
 * @brief Subtracts one float from another, rounding down, toward −∞.
 * @copydetails __fsub_rn
 */
__device__ float __fsub_rd(float x, float y);

/**
 * @brief Multiplies two floats, rounding to nearest, ties to even.
 *
 * The compiler never fuses this product into a later addition, which helps to reproduce results
 * from a CPU without fused multiply-add. Zero times infinity gives NaN.
 *
 * @param x One factor.
 * @param y The other factor.
 * @return \f$xy\f$, rounded once.
 *
 * @see __fmaf_rn, @ref rounded_arithmetic
 */
__device__ float __fmul_rn(float x, float y);

/**
 * @brief Multiplies two floats, rounding toward zero.
 * @copydetails __fmul_rn
 */
__device__ float __fmul_rz(float x, float y);

/**
 * @brief Multiplies two floats, rounding up, toward +∞.
 * @copydetails __fmul_rn
 */
__device__ float __fmul_ru(float x, float y);

/**
 * @brief Multiplies two floats, rounding down, toward −∞.
 * @copydetails __fmul_rn
 */
__device__ float __fmul_rd(float x, float y);

/**
 * @brief Divides one float by another, rounding to nearest, ties to even.
 *
 * It stays correctly rounded when `--prec-div=false` makes the `/` operator approximate. 0/0 and
 * ∞/∞ give NaN; any other number divided by zero gives a signed infinity.
 *
 * @param x The dividend.
 * @param y The divisor.
 * @return \f$x/y\f$, rounded once.
 *
 * @see __frcp_rn, __fdividef, @ref rounded_arithmetic
 */
__device__ float __fdiv_rn(float x, float y);

/**
 * @brief Divides one float by another, rounding toward zero.
 * @copydetails __fdiv_rn
 */
__device__ float __fdiv_rz(float x, float y);

/**
 * @brief Divides one float by another, rounding up, toward +∞.
 * @copydetails __fdiv_rn
 */
__device__ float __fdiv_ru(float x, float y);

/**
 * @brief Divides one float by another, rounding down, toward −∞.
 * @copydetails __fdiv_rn
 */
__device__ float __fdiv_rd(float x, float y);

/**
 * @brief Reciprocal of a float, rounding to nearest, ties to even.
 *
 * Multiplying by the result rounds a second time, so it may differ from a true division in the
 * last bit.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±∞ |
 * | ±∞ | ±0 |
 *
 * @param x The value to invert.
 * @return \f$1/x\f$, rounded once.
 *
 * @see __fdiv_rn, @ref rounded_arithmetic
 */
__device__ float __frcp_rn(float x);

/**
 * @brief Reciprocal of a float, rounding toward zero.
 * @copydetails __frcp_rn
 */
__device__ float __frcp_rz(float x);

/**
 * @brief Reciprocal of a float, rounding up, toward +∞.
 * @copydetails __frcp_rn
 */
__device__ float __frcp_ru(float x);

/**
 * @brief Reciprocal of a float, rounding down, toward −∞.
 * @copydetails __frcp_rn
 */
__device__ float __frcp_rd(float x);

/**
 * @brief Square root of a float, rounding to nearest, ties to even.
 *
 * It stays correctly rounded when `--prec-sqrt=false` makes sqrtf() approximate.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * @param x A non-negative value.
 * @return \f$\sqrt{x}\f$, rounded once.
 *
 * @see __frsqrt_rn, @ref rounded_arithmetic
 */
__device__ float __fsqrt_rn(float x);

/**
 * @brief Square root of a float, rounding toward zero.
 * @copydetails __fsqrt_rn
 */
__device__ float __fsqrt_rz(float x);

/**
 * @brief Square root of a float, rounding up, toward +∞.
 * @copydetails __fsqrt_rn
 */
__device__ float __fsqrt_ru(float x);

/**
 * @brief Square root of a float, rounding down, toward −∞.
 * @copydetails __fsqrt_rn
 */
__device__ float __fsqrt_rd(float x);

/**
 * @brief Fused multiply-add of floats, rounding to nearest, ties to even.
 *
 * The product is exact, and only the sum is rounded. Zero times infinity gives NaN, as does an
 * infinite product added to the opposite infinity.
 *
 * @param x One factor.
 * @param y The other factor.
 * @param z The addend.
 * @return \f$xy + z\f$, rounded once.
 *
 * @see fmaf, __fmul_rn, @ref rounded_arithmetic
 */
__device__ float __fmaf_rn(float x, float y, float z);

/**
 * @brief Fused multiply-add of floats, rounding toward zero.
 * @copydetails __fmaf_rn
 */
__device__ float __fmaf_rz(float x, float y, float z);

/**
 * @brief Fused multiply-add of floats, rounding up, toward +∞.
 * @copydetails __fmaf_rn
 */
__device__ float __fmaf_ru(float x, float y, float z);

/**
 * @brief Fused multiply-add of floats, rounding down, toward −∞.
 * @copydetails __fmaf_rn
 */
__device__ float __fmaf_rd(float x, float y, float z);

/**
 * @brief Adds two doubles, rounding to nearest, ties to even.
 *
 * The compiler never fuses this addition with a multiplication, as it may a plain `+`. Opposite
 * infinities give NaN. Terms that cancel exactly give +0, or −0 when rounding down.
 *
 * @param x One term.
 * @param y The other term.
 * @return \f$x + y\f$, rounded once.
 *
 * @see __dsub_rn, __fma_rn, @ref rounded_arithmetic
 */
__device__ double __dadd_rn(double x, double y);

/**
 * @brief Adds two doubles, rounding toward zero.
 * @copydetails __dadd_rn
 */
__device__ double __dadd_rz(double x, double y);

/**
 * @brief Adds two doubles, rounding up, toward +∞.
 * @copydetails __dadd_rn
 */
__device__ double __dadd_ru(double x, double y);

/**
 * @brief Adds two doubles, rounding down, toward −∞.
 * @copydetails __dadd_rn
 */
__device__ double __dadd_rd(double x, double y);

/**
 * @brief Subtracts one double from another, rounding to nearest, ties to even.
 *
 * The compiler never fuses this subtraction with a multiplication, as it may a plain `-`. Equal
 * infinities give NaN. Equal finite operands give +0, or −0 when rounding down.
 *
 * @param x The value to subtract from.
 * @param y The value to subtract.
 * @return \f$x - y\f$, rounded once.
 *
 * @see __dadd_rn, @ref rounded_arithmetic
 */
__device__ double __dsub_rn(double x, double y);

/**
 * @brief Subtracts one double from another, rounding toward zero.
 * @copydetails __dsub_rn
 */
__device__ double __dsub_rz(double x, double y);

/**
 * @brief Subtracts one double from another, rounding up, toward +∞.
 * @copydetails __dsub_rn
 */
__device__ double __dsub_ru(double x, double y);

/**
 * @brief Subtracts one double from another, rounding down, toward −∞.
 * @copydetails __dsub_rn
 */
__device__ double __dsub_rd(double x, double y);

/**
 * @brief Multiplies two doubles, rounding to nearest, ties to even.
 *
 * The compiler never fuses this product into a later addition, which helps to reproduce results
 * from a CPU without fused multiply-add. Zero times infinity gives NaN.
 *
 * @param x One factor.
 * @param y The other factor.
 * @return \f$xy\f$, rounded once.
 *
 * @see __fma_rn, @ref rounded_arithmetic
 */
__device__ double __dmul_rn(double x, double y);

/**
 * @brief Multiplies two doubles, rounding toward zero.
 * @copydetails __dmul_rn
 */
__device__ double __dmul_rz(double x, double y);

/**
 * @brief Multiplies two doubles, rounding up, toward +∞.
 * @copydetails __dmul_rn
 */
__device__ double __dmul_ru(double x, double y);

/**
 * @brief Multiplies two doubles, rounding down, toward −∞.
 * @copydetails __dmul_rn
 */
__device__ double __dmul_rd(double x, double y);

/**
 * @brief Divides one double by another, rounding to nearest, ties to even.
 *
 * A division takes many instructions, but multiplying by a reciprocal instead rounds twice. 0/0
 * and ∞/∞ give NaN; any other number divided by zero gives a signed infinity.
 *
 * @param x The dividend.
 * @param y The divisor.
 * @return \f$x/y\f$, rounded once.
 *
 * @see __drcp_rn, @ref rounded_arithmetic
 */
__device__ double __ddiv_rn(double x, double y);

/**
 * @brief Divides one double by another, rounding toward zero.
 * @copydetails __ddiv_rn
 */
__device__ double __ddiv_rz(double x, double y);

/**
 * @brief Divides one double by another, rounding up, toward +∞.
 * @copydetails __ddiv_rn
 */
__device__ double __ddiv_ru(double x, double y);

/**
 * @brief Divides one double by another, rounding down, toward −∞.
 * @copydetails __ddiv_rn
 */
__device__ double __ddiv_rd(double x, double y);

/**
 * @brief Reciprocal of a double, rounding to nearest, ties to even.
 *
 * Multiplying by the result rounds a second time, so it may differ from a true division in the
 * last bit.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±∞ |
 * | ±∞ | ±0 |
 *
 * @param x The value to invert.
 * @return \f$1/x\f$, rounded once.
 *
 * @see __ddiv_rn, @ref rounded_arithmetic
 */
__device__ double __drcp_rn(double x);

/**
 * @brief Reciprocal of a double, rounding toward zero.
 * @copydetails __drcp_rn
 */
__device__ double __drcp_rz(double x);

/**
 * @brief Reciprocal of a double, rounding up, toward +∞.
 * @copydetails __drcp_rn
 */
__device__ double __drcp_ru(double x);

/**
 * @brief Reciprocal of a double, rounding down, toward −∞.
 * @copydetails __drcp_rn
 */
__device__ double __drcp_rd(double x);

/**
 * @brief Square root of a double, rounding to nearest, ties to even.
 *
 * The `_rn` form equals sqrt(); the `_rd` and `_ru` forms bracket the true root.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±0 |
 * | +∞ | +∞ |
 * | below 0 | NaN |
 *
 * @param x A non-negative value.
 * @return \f$\sqrt{x}\f$, rounded once.
 *
 * @see rsqrt, @ref rounded_arithmetic
 */
__device__ double __dsqrt_rn(double x);

/**
 * @brief Square root of a double, rounding toward zero.
 * @copydetails __dsqrt_rn
 */
__device__ double __dsqrt_rz(double x);

/**
 * @brief Square root of a double, rounding up, toward +∞.
 * @copydetails __dsqrt_rn
 */
__device__ double __dsqrt_ru(double x);

/**
 * @brief Square root of a double, rounding down, toward −∞.
 * @copydetails __dsqrt_rn
 */
__device__ double __dsqrt_rd(double x);

/**
 * @brief Fused multiply-add of doubles, rounding to nearest, ties to even.
 *
 * The product is exact, and only the sum is rounded. Zero times infinity gives NaN, as does an
 * infinite product added to the opposite infinity.
 *
 * @param x One factor.
 * @param y The other factor.
 * @param z The addend.
 * @return \f$xy + z\f$, rounded once.
 *
 * @see fma, __dmul_rn, @ref rounded_arithmetic
 */
__device__ double __fma_rn(double x, double y, double z);

/**
 * @brief Fused multiply-add of doubles, rounding toward zero.
 * @copydetails __fma_rn
 */
__device__ double __fma_rz(double x, double y, double z);

/**
 * @brief Fused multiply-add of doubles, rounding up, toward +∞.
 * @copydetails __fma_rn
 */
__device__ double __fma_ru(double x, double y, double z);

/**
 * @brief Fused multiply-add of doubles, rounding down, toward −∞.
 * @copydetails __fma_rn
 */
__device__ double __fma_rd(double x, double y, double z);

/**
 * @brief Reciprocal square root of a float, rounding to nearest, ties to even.
 *
 * Correctly rounded, and therefore slower than rsqrtf(). It has no forms for the other three
 * modes.
 *
 * | `x` | Result |
 * |---|---|
 * | ±0 | ±∞ |
 * | +∞ | +0 |
 * | below 0 | NaN |
 *
 * @param x A positive value.
 * @return \f$1/\sqrt{x}\f$, rounded once.
 *
 * @see __fsqrt_rn
 */
__device__ float __frsqrt_rn(float x);

/** @} */
