// What py/gridwalk/page/clang/widening.py writes into a program, to give 64 bits to its longs and sizes.
#pragma once
#define l0ng long long
typedef unsigned long long $ize_t;
#define $trlen(...) (($ize_t)strlen(__VA_ARGS__))

#ifdef __cplusplus
// `x->*$wide` is x itself, unless x is one of the library's sizes. Such a size with its top bit set
// is npos, or has wrapped below zero, so its sign is extended.
enum __gridwalk_wide { $wide };
constexpr $ize_t operator->*(unsigned long __size, __gridwalk_wide) { return (long)__size; }
template <class _Tp>
constexpr _Tp operator->*(_Tp&& __other, __gridwalk_wide) { return static_cast<_Tp&&>(__other); }
#endif
