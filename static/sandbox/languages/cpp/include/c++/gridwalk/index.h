// An index that knows the line on which it was written. The build makes it the parameter of
// operator[] in vector and array, which the sanitizer's own check does not cover.
#pragma once
extern "C" void __gridwalk_outside(__SIZE_TYPE__ __index, __SIZE_TYPE__ __size, const char* __file,
                                   int __line, const void* __elements);

struct __gridwalk_index {
  __SIZE_TYPE__ __value;
  const char* __file;
  int __line;

  template <class _Tp, class = decltype(static_cast<__SIZE_TYPE__>(*(_Tp*)0))>
  constexpr __gridwalk_index(_Tp __v, const char* __f = __builtin_FILE(), int __l = __builtin_LINE())
      : __value(__v), __file(__f), __line(__l) {}

  constexpr __SIZE_TYPE__ __within(__SIZE_TYPE__ __size, const void* __elements) const {
    return __value < __size ? __value : (__gridwalk_outside(__value, __size, __file, __line, __elements), __value);
  }
};
