//! `refsite serve`, running, and requests to it.
