/// How a stroke went.
enum PumpStatus {
    /// No water came.
    PUMP_ERROR_DRY = 404,
};
/// Strokes in a minute.
#define PUMP_RATE 405
/// Starts it.
int pump_start(void);
/// Sets how often it tries.
void setRetryCount(int count);
