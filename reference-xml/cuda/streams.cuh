/**
 * @defgroup streams Streams and events
 * @brief Ordering, overlapping and timing work on the device.
 *
 * A *stream* is a queue whose work runs in order; work in different streams may overlap. An
 * *event* marks a point in a stream, which the host or another stream can wait for, and records
 * when it was reached.
 *
 * @code{.cu}
 * float milliseconds(void (*enqueue)(cudaStream_t), cudaStream_t stream) {
 *     cudaEvent_t start, stop;
 *     cudaEventCreate(&start);
 *     cudaEventCreate(&stop);
 *     cudaEventRecord(start, stream);
 *     enqueue(stream);
 *     cudaEventRecord(stop, stream);
 *     cudaEventSynchronize(stop);
 *     float ms = 0.0f;
 *     cudaEventElapsedTime(&ms, start, stop);
 *     cudaEventDestroy(start);
 *     cudaEventDestroy(stop);
 *     return ms;
 * }
 * @endcode
 * @{
 */

/**
 * @brief Handle to a stream: an in-order queue of work on one device.
 *
 * The value 0 is the default stream. Work in it waits for, and holds up, the device's other
 * streams, except those created as non-blocking. With `--default-stream per-thread`, each host
 * thread has an ordinary stream as its default instead.
 *
 * @see cudaStreamCreate, cudaEvent_t
 */
typedef struct CUstream_st *cudaStream_t;

/**
 * @brief Handle to an event: a marker in a stream, for waiting and timing.
 *
 * It belongs to the device that was current when it was created. It can be recorded again and
 * again, and always stands for the latest recording.
 *
 * @see cudaEventCreate, cudaEventRecord
 */
typedef struct CUevent_st *cudaEvent_t;

/**
 * @brief Creates a stream on the current device.
 *
 * @param[out] stream Receives the handle.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @note The stream still synchronises with the default stream, so a stray cudaMemcpy() ends any
 *   overlap. cudaStreamCreateWithFlags() can avoid that.
 *
 * @see cudaStreamDestroy
 */
__host__ cudaError_t cudaStreamCreate(cudaStream_t *stream);

/**
 * @brief Flag for a stream that takes turns with the default stream.
 *
 * With it, cudaStreamCreateWithFlags() does the same as cudaStreamCreate().
 */
#define cudaStreamDefault 0x00

/**
 * @brief Flag for a stream that is independent of the default stream.
 *
 * Give it to cudaStreamCreateWithFlags(). Work in such a stream neither waits for the default
 * stream nor holds it up.
 */
#define cudaStreamNonBlocking 0x01

/**
 * @brief Creates a stream, optionally independent of the default stream.
 *
 * @param[out] stream Receives the handle.
 * @param flags `cudaStreamDefault`, or `cudaStreamNonBlocking` for independence.
 * @return ::cudaSuccess or ::cudaErrorInvalidValue.
 *
 * @warning cudaMemcpy() and cudaMemset() aren't ordered with the work in a non-blocking stream.
 *
 * @see cudaStreamCreate
 */
__host__ cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned int flags);

/**
 * @brief Releases a stream once its queued work is done.
 *
 * The call neither cancels that work nor waits for it, so its buffers must stay valid.
 *
 * @param stream A stream that you created.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidResourceHandle.
 *
 * @see cudaStreamSynchronize
 */
__host__ cudaError_t cudaStreamDestroy(cudaStream_t stream);

/**
 * @brief Blocks the host until a stream is empty.
 *
 * By default the wait may keep a CPU core busy; cudaSetDeviceFlags() changes that.
 *
 * @param stream The stream to wait for.
 * @return ::cudaSuccess, ::cudaErrorInvalidResourceHandle, or the error of some earlier work.
 *
 * @see cudaStreamQuery, cudaDeviceSynchronize
 */
__host__ cudaError_t cudaStreamSynchronize(cudaStream_t stream);

/**
 * @brief Tells whether a stream is empty, without waiting.
 *
 * @param stream The stream to poll.
 * @return ::cudaSuccess if all its work is done, and ::cudaErrorNotReady if not. The latter is no
 *   failure, so keep it away from a macro that aborts on errors. A bad handle gives
 *   ::cudaErrorInvalidResourceHandle.
 *
 * @see cudaStreamSynchronize, cudaEventQuery
 */
__host__ cudaError_t cudaStreamQuery(cudaStream_t stream);

/**
 * @brief Makes a stream's later work wait for an event, without blocking the host.
 *
 * @param stream The stream that waits.
 * @param event The event, which may belong to another device.
 * @param flags Normally 0.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidResourceHandle.
 *
 * @warning Call cudaEventRecord() first. Waiting for an event that hasn't been recorded does
 *   nothing.
 */
__host__ cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event,
    unsigned int flags = 0);

/**
 * @brief Creates an event that can be timed.
 *
 * It marks nothing until cudaEventRecord() places it in a stream.
 *
 * @param[out] event Receives the handle.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorMemoryAllocation.
 *
 * @see cudaEventCreateWithFlags, cudaEventDestroy
 */
__host__ cudaError_t cudaEventCreate(cudaEvent_t *event);

/**
 * @brief Flag for a plain event, which records its time.
 *
 * With it, cudaEventCreateWithFlags() does the same as cudaEventCreate().
 */
#define cudaEventDefault 0x00

/**
 * @brief Flag for an event that a host thread waits for asleep.
 *
 * cudaEventSynchronize() then leaves the CPU to other threads, and may return a little later.
 */
#define cudaEventBlockingSync 0x01

/**
 * @brief Flag for an event that records no time.
 *
 * Such an event is cheaper to record and to wait for, and cudaEventElapsedTime() refuses it.
 */
#define cudaEventDisableTiming 0x02

/**
 * @brief Creates an event with chosen waiting and timing behaviour.
 *
 * @param[out] event Receives the handle.
 * @param flags `cudaEventDefault`, or a bitwise or of `cudaEventBlockingSync` (a waiting host
 *   thread sleeps rather than spins) and `cudaEventDisableTiming` (cheaper, for events that only
 *   order work).
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorMemoryAllocation.
 *
 * @see cudaEventCreate, cudaStreamWaitEvent
 */
__host__ cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags);

/**
 * @brief Places an event after the work queued in a stream so far.
 *
 * The call returns at once. The event completes, and takes its timestamp, when the device gets
 * there.
 *
 * @param event The event; this replaces any earlier recording.
 * @param stream A stream on the same device.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidResourceHandle.
 *
 * @see cudaEventSynchronize, cudaEventElapsedTime
 */
__host__ cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0);

/**
 * @brief Blocks the host until an event completes.
 *
 * Work queued after the event goes on running.
 *
 * @param event The event. If it was never recorded, the call succeeds at once.
 * @return ::cudaSuccess, ::cudaErrorInvalidResourceHandle, or the error of some earlier work.
 *
 * @see cudaEventQuery, cudaEventRecord
 */
__host__ cudaError_t cudaEventSynchronize(cudaEvent_t event);

/**
 * @brief Tells whether an event has completed, without waiting.
 *
 * @param event The event. One that was never recorded counts as complete.
 * @return ::cudaSuccess if it has completed, and ::cudaErrorNotReady, which is no failure, if not.
 *   A bad handle gives ::cudaErrorInvalidResourceHandle or ::cudaErrorInvalidValue.
 *
 * @see cudaEventSynchronize
 */
__host__ cudaError_t cudaEventQuery(cudaEvent_t event);

/**
 * @brief Measures the device time between two events, in milliseconds.
 *
 * The resolution is about half a microsecond. The interval includes whatever else the device did
 * meanwhile, so warm up first and keep other streams idle.
 *
 * @param[out] ms Receives the time.
 * @param start The earlier event.
 * @param end The later event. Wait for it with cudaEventSynchronize() first.
 * @return ::cudaSuccess; ::cudaErrorNotReady if an event is still pending;
 *   ::cudaErrorInvalidResourceHandle if one was never recorded or has timing disabled.
 */
__host__ cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end);

/**
 * @brief Releases an event.
 *
 * It may still be pending: the call doesn't wait, and streams that already wait for it are
 * unaffected.
 *
 * @param event The event, which you must not use again.
 * @return ::cudaSuccess, ::cudaErrorInvalidValue or ::cudaErrorInvalidResourceHandle.
 *
 * @see cudaEventCreate
 */
__host__ cudaError_t cudaEventDestroy(cudaEvent_t event);

/** @} */
