//! One lexer for C, C++, CUDA, OpenCL C and GLSL.
