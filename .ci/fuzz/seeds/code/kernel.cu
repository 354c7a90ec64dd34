#include <hip/hip_runtime.h>
#define SQUARE(x) ((x) * (x))
namespace cg = cooperative_groups;
using namespace nvcuda;
typedef struct Ray { float length, *step; } ray_t;
enum class Mode : int { Fast, Exact };
template <class T> struct Box final : Base<T, 2> { T get() const { return this->value; } };
#if __OPENCL_C_VERSION__ >= 200
void wait(void) { work_group_barrier(CLK_LOCAL_MEM_FENCE); }
#else
__global__ void run(const float4 *in, std::unique_ptr<cudaDeviceProp> p) {
    dim3 size = { .x = 1 };
    for (int i = 0; i < 4; i++) cudaMemcpy(in[i].x, p->name, sizeof(float), cudaMemcpyDefault);
    run<<<size, 32>>>(in, [&](int a) { return dot(a, "b,"); }); /* done */
}
#endif
