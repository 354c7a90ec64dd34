#pragma once

/** How much heat the clay has taken. */
typedef enum kiln_cone {
    KILN_CONE_BISQUE = 4,      /**< Hard, but porous. */
    KILN_CONE_GLAZE,           /**< Sealed. */
    KILN_CONE_STONE = 1 << 3   /**< Like rock. */
} kiln_cone;

extern const kiln_cone kiln_default_cone;
