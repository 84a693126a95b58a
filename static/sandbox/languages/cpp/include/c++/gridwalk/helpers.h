// The private functions of GNU's library that contest code calls.
#pragma once
namespace std {
template <class _Tp> constexpr _Tp __gcd(_Tp __a, _Tp __b) {
  return __b == 0 ? __a : std::__gcd<_Tp>(__b, __a % __b);
}
template <class _Tp> constexpr _Tp __lg(_Tp __n) { return 63 - __builtin_clzll(__n); }
}
