//! reference_cuda
