/** @file
 *  @brief Fires pots.
 */
#ifndef KILN_H
#define KILN_H

#include <stddef.h>
#include "kiln/cone.h"

/** @defgroup firing Firing
 *  @brief Heating and cooling.
 *  @{
 */

/** The most shelves in a kiln. */
#define KILN_MAX_SHELVES 8

/** Converts to kelvin.
 *  @param celsius A temperature.
 */
#define KILN_KELVIN(celsius) ((celsius) + 273)

/** One stage of a firing. */
typedef struct kiln_stage {
    kiln_cone cone;     /**< How hot it gets. */
    unsigned vents : 2; /**< How many vents are open. */
} kiln_stage;

/** Called after each stage. */
typedef void (*kiln_callback)(const kiln_stage *stage, void *user);

/**
 * Runs a firing to its end.
 *
 * At most #KILN_MAX_SHELVES shelves are heated, each by \f$t^2\f$. Call kiln_cool() afterwards:
 * @code
 * kiln_stage stage = { KILN_CONE_BISQUE, 1 };
 * kiln_fire(&stage, 1, NULL);
 * @endcode
 *
 * @param[in] stages What to do, in order.
 * @param count How many @p stages there are.
 * @param done May be `NULL`.
 * @retval 0 The pots are fired.
 * @retval -1 The door is open.
 * @warning The outside gets hot.
 * @since 1.2
 * @see kiln_cool, kiln_stage::cone
 */
int kiln_fire(const kiln_stage *stages, size_t count, kiln_callback done);

/** @} */

#ifdef KILN_HAS_FAN
/** Blows air through the kiln.
 *  @deprecated It cracks glazes. Wait after kiln_fire() instead.
 *  @return The minutes that it took.
 */
int kiln_cool(void);
#endif

#endif
