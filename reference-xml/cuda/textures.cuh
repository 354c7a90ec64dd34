/**
 * @defgroup textures Textures and arrays
 * @brief Cached, read-only access to data, with interpolation and edge handling in hardware.
 *
 * A *texture object* joins some memory, often a CUDA *array*, to the rules for sampling it. The
 * older *texture references*, declared as `texture<...>` variables, were removed in CUDA 12; they
 * are described here to help with porting.
 *
 * @code{.cu}
 * cudaTextureObject_t bilinear_texture(cudaArray_t array) {
 *     cudaResourceDesc resource = {};
 *     resource.resType = cudaResourceTypeArray;
 *     resource.res.array.array = array;
 *     cudaTextureDesc sampling = {};
 *     sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
 *     sampling.filterMode = cudaFilterModeLinear;
 *     cudaTextureObject_t image = 0;
 *     cudaCreateTextureObject(&image, &resource, &sampling, nullptr);
 *     return image;
 * }
 *
 * __device__ float pixel(cudaTextureObject_t image, int x, int y) {
 *     return tex2D<float>(image, x + 0.5f, y + 0.5f);
 * }
 * @endcode
 * @{
 */

/**
 * @brief Handle to a CUDA array: device memory laid out for texture access.
 *
 * The layout is opaque and keeps neighbours in every dimension close together. Kernels can't index
 * it through a pointer; they need a texture or a surface.
 *
 * @see cudaMallocArray, cudaMemcpy2DToArray
 */
typedef struct cudaArray *cudaArray_t;

/**
 * @brief Handle to a texture object.
 *
 * Pass it to kernels by value, like any argument. It doesn't record the element type, so each
 * fetch names that, as in `tex2D<float>`.
 *
 * @see cudaCreateTextureObject, tex2D
 */
typedef unsigned long long cudaTextureObject_t;

/**
 * @brief The kind of number in each channel of a texture element.
 *
 * Recent toolkits add kinds for normalised, block-compressed and video formats.
 *
 * @see cudaChannelFormatDesc
 */
enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned = 0,   /**< Signed integers of 8, 16 or 32 bits. */
    cudaChannelFormatKindUnsigned = 1, /**< Unsigned integers of 8, 16 or 32 bits. */
    cudaChannelFormatKindFloat = 2,    /**< Floating-point numbers of 16 or 32 bits. */
    cudaChannelFormatKindNone = 3      /**< No usable format. */
};

/**
 * @brief The format of one element of a texture or array.
 *
 * An element has one, two or four channels of equal width. Pad three-channel data to four.
 *
 * @see cudaCreateChannelDesc
 */
struct cudaChannelFormatDesc {
    int x;                   /**< Bits in the first channel. */
    int y;                   /**< Bits in the second channel, or 0. */
    int z;                   /**< Bits in the third channel, or 0. */
    int w;                   /**< Bits in the fourth channel, or 0. */
    cudaChannelFormatKind f; /**< The kind of number in all of them. */
};

/**
 * @brief Describes the format of a texture element.
 *
 * In C++, name the type: `cudaCreateChannelDesc<uchar4>()` stands for four unsigned channels of 8
 * bits.
 *
 * @param x Bits, not bytes, in the first channel.
 * @param y Bits in the second channel, or 0.
 * @param z Bits in the third channel, or 0.
 * @param w Bits in the fourth channel, or 0.
 * @param f The kind of number.
 * @return The description. It isn't validated until a call uses it.
 *
 * @see cudaMallocArray
 */
__host__ cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
    cudaChannelFormatKind f);
template <class T>
__host__ cudaChannelFormatDesc cudaCreateChannelDesc();

/**
 * @brief Flag for an array that kernels can read and write through a surface.
 *
 * Give it to cudaMallocArray(). A surface object can be made only from an array that has it.
 */
#define cudaArraySurfaceLoadStore 0x02

/**
 * @brief Allocates a one- or two-dimensional CUDA array.
 *
 * @param[out] array Receives the handle.
 * @param desc The element format.
 * @param width The width in elements, although the copy functions count bytes.
 * @param height The height in elements, or 0 for one dimension.
 * @param flags 0, or for instance `cudaArraySurfaceLoadStore` to let kernels write it through a
 *   surface.
 * @return ::cudaSuccess, ::cudaErrorMemoryAllocation or ::cudaErrorInvalidValue.
 *
 * @see cudaFreeArray, cudaMemcpy2DToArray
 */
__host__ cudaError_t cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *desc,
    size_t width, size_t height = 0, unsigned int flags = 0);

/**
 * @brief Releases a CUDA array.
 *
 * Destroy the texture objects that use it first; they don't keep it alive.
 *
 * @param array What cudaMallocArray() gave, or a null handle, which is ignored.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaDestroyTextureObject
 */
__host__ cudaError_t cudaFreeArray(cudaArray_t array);

/**
 * @brief Copies a rectangle into a CUDA array.
 *
 * @param dst The array.
 * @param wOffset The left edge in the array, in bytes.
 * @param hOffset The top edge in the array, in rows.
 * @param src The source's first row.
 * @param spitch Bytes from one source row to the next.
 * @param width Bytes, not elements, to copy from each row.
 * @param height The number of rows; 1 for a one-dimensional array.
 * @param kind The direction.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue, ::cudaErrorInvalidPitchValue or
 *   ::cudaErrorInvalidMemcpyDirection.
 *
 * @see cudaMallocArray
 */
__host__ cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset,
    const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind);

/**
 * @brief Copies a run of bytes into a CUDA array.
 *
 * @param dst The array.
 * @param wOffset The starting column, in bytes.
 * @param hOffset The starting row.
 * @param src The source, with no padding between rows.
 * @param count The number of bytes.
 * @param kind The direction.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidMemcpyDirection.
 *
 * @deprecated Use cudaMemcpy2DToArray(), giving the bytes in a row as both pitch and width.
 */
__host__ cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset,
    const void *src, size_t count, cudaMemcpyKind kind);

/**
 * @brief Creates a texture object over existing memory.
 *
 * Zero both descriptions, and then set the members that matter. Those of `sampling` are:
 *
 * | Member | Choices |
 * |---|---|
 * | `normalizedCoords` | 0 for coordinates in elements; 1 for coordinates in [0, 1). |
 * | `addressMode[3]` | For each axis, `cudaAddressModeClamp` or `cudaAddressModeBorder`; with normalised coordinates also `cudaAddressModeWrap` or `cudaAddressModeMirror`. |
 * | `filterMode` | `cudaFilterModePoint`, or `cudaFilterModeLinear` if fetches return floats. |
 * | `readMode` | `cudaReadModeElementType`, or `cudaReadModeNormalizedFloat` to scale 8- and 16-bit integers into [0, 1] or [−1, 1]. |
 *
 * @param[out] object Receives the handle.
 * @param resource The memory: an array, a mipmapped array, or a linear or pitched buffer. It isn't
 *   copied.
 * @param sampling How to sample it.
 * @param view Another format to read an array as; usually a null pointer.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaDestroyTextureObject, tex2D
 */
__host__ cudaError_t cudaCreateTextureObject(cudaTextureObject_t *object,
    const cudaResourceDesc *resource, const cudaTextureDesc *sampling,
    const cudaResourceViewDesc *view);

/**
 * @brief Releases a texture object, but not the memory behind it.
 *
 * @param object The handle. Wait for the kernels that use it first.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @see cudaCreateTextureObject, cudaFreeArray
 */
__host__ cudaError_t cudaDestroyTextureObject(cudaTextureObject_t object);

/**
 * @brief Reads one element of a texture over linear memory, by index.
 *
 * There is no interpolation and no choice of address mode. For cached reads alone, __ldg() is
 * simpler.
 *
 * @param object A texture over a linear buffer.
 * @param x The element's index.
 * @return The element, as the type `T` that you name.
 *
 * @see tex1D, cudaCreateTextureObject
 */
template <class T>
__device__ T tex1Dfetch(cudaTextureObject_t object, int x);

/**
 * @brief Samples a one-dimensional texture.
 *
 * With linear filtering it is an interpolated lookup table. The weights have only 8 fractional
 * bits, so there are 256 steps between neighbours.
 *
 * @param object A texture over a one-dimensional array; linear memory needs tex1Dfetch().
 * @param x The coordinate. Unless it is normalised, element `i` has its centre at `i + 0.5f`.
 * @return The sample, as the type `T` that you name.
 *
 * @see tex2D
 */
template <class T>
__device__ T tex1D(cudaTextureObject_t object, float x);

/**
 * @brief Samples a two-dimensional texture.
 *
 * Linear filtering blends the four nearest elements. Coordinates outside the image follow the
 * address mode.
 *
 * @param object A texture over a two-dimensional array or a pitched buffer.
 * @param x The horizontal coordinate.
 * @param y The vertical coordinate.
 * @return The sample, as the type `T` that you name.
 *
 * @warning Element centres lie at half-integers. With linear filtering, whole coordinates average
 *   four pixels and shift the image.
 *
 * @see tex1D, tex3D, cudaCreateTextureObject
 */
template <class T>
__device__ T tex2D(cudaTextureObject_t object, float x, float y);

/**
 * @brief Samples a three-dimensional texture.
 *
 * Linear filtering blends the eight nearest elements. Unless coordinates are normalised, element
 * centres lie at half-integers.
 *
 * @param object A texture over an array from `cudaMalloc3DArray`.
 * @param x The coordinate along the width.
 * @param y The coordinate along the height.
 * @param z The coordinate along the depth.
 * @return The sample, as the type `T` that you name.
 *
 * @see tex2D
 */
template <class T>
__device__ T tex3D(cudaTextureObject_t object, float x, float y, float z);

/**
 * @brief A texture reference, removed in CUDA 12.
 *
 * Old code declares one at file scope, as in `texture<float, 2> image;`, binds memory to it from
 * the host, and samples it with `tex2D(image, x, y)`. The template arguments are the element type,
 * the number of dimensions and the read mode.
 *
 * @deprecated Removed in CUDA 12.0. Create a ::cudaTextureObject_t, pass it to the kernel, and
 *   call `tex2D<float>(image, x, y)`.
 *
 * @see cudaCreateTextureObject, cudaBindTextureToArray
 */
template <class T, int dim = 1, cudaTextureReadMode mode = cudaReadModeElementType>
struct texture {};

/**
 * @brief Attaches a CUDA array to a texture reference; removed in CUDA 12.
 *
 * It replaced whatever was bound before, for all later launches.
 *
 * @param texref The reference. C++ overloads took the ::texture variable itself.
 * @param array The array to sample.
 * @param desc The element format.
 * @return ::cudaSuccess, or an error for an invalid reference or format.
 *
 * @deprecated Removed in CUDA 12.0. Call cudaCreateTextureObject() with a resource of type
 *   `cudaResourceTypeArray`.
 *
 * @see cudaUnbindTexture
 */
__host__ cudaError_t cudaBindTextureToArray(const textureReference *texref,
    cudaArray_const_t array, const cudaChannelFormatDesc *desc);

/**
 * @brief Detaches the memory from a texture reference; removed in CUDA 12.
 *
 * It didn't release that memory.
 *
 * @param texref The reference. A C++ overload took the ::texture variable itself.
 * @return ::cudaSuccess, or an error for an invalid reference.
 *
 * @deprecated Removed in CUDA 12.0. Its counterpart for texture objects is
 *   cudaDestroyTextureObject().
 *
 * @see cudaBindTextureToArray
 */
__host__ cudaError_t cudaUnbindTexture(const textureReference *texref);

/** @} */
