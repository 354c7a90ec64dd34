/// The groups don't fit the launch.
#define CL_INVALID_WORK_GROUP_SIZE -54
/// The device has nothing left.
#define CL_OUT_OF_RESOURCES -5
/// A stand-in that shares its number with an error of another API.
#define CL_SEVEN_HUNDRED_ERROR_TWIN 700

/// Queues a kernel over a grid.
int clEnqueueNDRangeKernel(void *queue, void *kernel);
/// Makes a program out of text.
void *clCreateProgramWithSource(const char *text);
/// Makes a buffer.
void *clCreateBuffer(unsigned long size);
/// Hands a kernel one of its arguments.
int clSetKernelArg(void *kernel, int index, const void *value);
/// Lets go of a buffer or an image.
int clReleaseMemObject(void *object);
