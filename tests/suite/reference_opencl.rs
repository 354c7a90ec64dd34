//! reference_opencl
