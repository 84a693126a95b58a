// GNU's library has traits for any type of character, so basic_string<int> works as a vector.
#pragma once
_LIBCPP_BEGIN_NAMESPACE_STD
template <class _CharT>
struct char_traits : __char_traits_base<_CharT, long long, -1> {
  static int compare(const _CharT* __a, const _CharT* __b, size_t __n) {
    for (; __n; --__n, ++__a, ++__b)
      if (!(*__a == *__b)) return *__a < *__b ? -1 : 1;
    return 0;
  }
  static size_t length(const _CharT* __s) {
    size_t __n = 0;
    while (!(__s[__n] == _CharT())) ++__n;
    return __n;
  }
  static const _CharT* find(const _CharT* __s, size_t __n, const _CharT& __c) {
    for (; __n; --__n, ++__s)
      if (*__s == __c) return __s;
    return nullptr;
  }
};
_LIBCPP_END_NAMESPACE_STD
