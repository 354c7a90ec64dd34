#ifndef API_H
#define API_H
#include "api.hpp"
#define JOIN(a, b) a##b
#define DECLARE(type, name, ...) __device__ type JOIN(name, f)(type x, ##__VA_ARGS__); \
    const char *name##_text = #name;
#if defined(cl_khr_fp64) && (VERSION >= 0x120 || !(1 << 2) ? 'a' : 3 / 1)
DECLARE(double, lift, int n)
#elif __has_include(<a.h>)
extern "C" { API_EXPORT void __attribute__((overloadable)) drop(void (*done)(int[4]), ...); }
#else
#undef JOIN
#endif
/** @defgroup flow Flow @{ */
namespace a::b { inline namespace v1 {
template <typename T, int N = (1 > 2)> requires (N > 0) class [[nodiscard]] Ring final : public Base<T, X<N>> {
public:
    explicit Ring(T first = {}) noexcept : size_{1} { auto s = R"x(})x"; }
    auto operator<(const Ring &) const -> bool = delete; ///< Orders.
    operator T *() &&; ~Ring(); friend void swap(Ring &, Ring &);
    enum class Mode : char { Fast = 1'0, /**< Quick. */ Slow };
    using Item = T; unsigned flags : 3;
private: int size_;
}; } }
/** @} */
typedef struct { union { int x, y[2]; }; } Point, *PointRef;
#endif
