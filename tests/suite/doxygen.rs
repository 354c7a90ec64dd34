//! doxygen
