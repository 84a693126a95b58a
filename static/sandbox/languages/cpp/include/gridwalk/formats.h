// Makes printf and scanf treat their arguments as they do on 64-bit Linux.
//
// There, each integer has a register of 64 bits, and real numbers have registers of their own, so
// printf("%d", a_long_long) works. WebAssembly packs the arguments by size, so one mismatch spoils
// all that follow. <stdio.h> therefore passes each argument with its type. The functions here turn
// those into a format and a va_list that agree, for the library's own vprintf and vscanf.
#pragma once

enum __gridwalk_kind { __gridwalk_integer, __gridwalk_double, __gridwalk_long_double };

struct __gridwalk_argument {
  enum __gridwalk_kind __kind;
  unsigned __target_size;  // of what a pointer points to, if that is an integer of 32 bits
  long long __integer;
  double __number;
  long double __long_number;
};

#define __GRIDWALK_TYPED(__type, ...)                                                       \
  static inline __attribute__((__overloadable__)) struct __gridwalk_argument __gridwalk_typed( \
      __type __x) {                                                                         \
    return (struct __gridwalk_argument){__VA_ARGS__};                                       \
  }
// An int leaves the upper half of its register zero. A plain long is a size or a difference of
// pointers, which has 64 bits there: a size_t whose top bit is set has wrapped below zero.
__GRIDWALK_TYPED(int, __gridwalk_integer, 0, (unsigned)__x)
__GRIDWALK_TYPED(unsigned, __gridwalk_integer, 0, __x)
__GRIDWALK_TYPED(long, __gridwalk_integer, 0, __x)
__GRIDWALK_TYPED(unsigned long, __gridwalk_integer, 0, (long)__x)
__GRIDWALK_TYPED(long long, __gridwalk_integer, 0, __x)
__GRIDWALK_TYPED(unsigned long long, __gridwalk_integer, 0, (long long)__x)
__GRIDWALK_TYPED(__int128, __gridwalk_integer, 0, (long long)__x)
__GRIDWALK_TYPED(unsigned __int128, __gridwalk_integer, 0, (long long)__x)
__GRIDWALK_TYPED(float, __gridwalk_double, 0, 0, __x)
__GRIDWALK_TYPED(double, __gridwalk_double, 0, 0, __x)
__GRIDWALK_TYPED(long double, __gridwalk_long_double, 0, 0, 0, __x)
__GRIDWALK_TYPED(void*, __gridwalk_integer, 0, (long)__x)
__GRIDWALK_TYPED(const volatile void*, __gridwalk_integer, 0, (long)__x)
__GRIDWALK_TYPED(int*, __gridwalk_integer, 4, (long)__x)
__GRIDWALK_TYPED(unsigned*, __gridwalk_integer, 4, (long)__x)
__GRIDWALK_TYPED(long*, __gridwalk_integer, 4, (long)__x)
__GRIDWALK_TYPED(unsigned long*, __gridwalk_integer, 4, (long)__x)

struct __gridwalk_arguments {
  const struct __gridwalk_argument* __all;  // null if they come as a va_list
  int __count;
  int __next[3];  // for each kind, where to look for its next argument
};

// The next argument of a kind. If there is none, a register holds whatever was left in it.
static inline const struct __gridwalk_argument* __gridwalk_take(struct __gridwalk_arguments* __a,
                                                                enum __gridwalk_kind __kind) {
  static const struct __gridwalk_argument __junk = {__gridwalk_integer, 0, -0x5555555555555556};
  while (__a->__next[__kind] < __a->__count) {
    const struct __gridwalk_argument* __each = __a->__all + __a->__next[__kind]++;
    if (__each->__kind == __kind) return __each;
  }
  return &__junk;
}

#define __GRIDWALK_PUSH(__type, __kind, __field)                  \
  (__list = __builtin_align_up(__list, sizeof(__type)),           \
   *(__type*)__list = __gridwalk_take(__a, __kind)->__field, __list += sizeof(__type))

// Copies a format from `__from` to `__to`, with lengths that suit this library, and puts the
// arguments that it asks for in `__list`.
static inline __attribute__((__noinline__)) void __gridwalk_convert(
    int __scans, const char* __from, struct __gridwalk_arguments* __a, char* __to, char* __list) {
  while ((*__to = *__from++)) {
    if (*__to++ != '%') continue;
    int __is_skipped = 0, __longs = 0, __is_size = 0;
    for (;; __from++) {
      char __c = *__from;
      if (__c == 'l') __longs++;
      else if (__c == 'L' || __c == 'q' || __c == 'j') __longs = 2;
      else if (__c == 'z' || __c == 't') __is_size = 1;
      else if (__c == 'I') continue;  // a flag to GNU's library, so %I64d is an int 64 columns wide
      else if (__c == 'h' || (__c >= ' ' && __c <= '9' && __c != '%')) *__to++ = __c;
      else break;
      if (__c == '*' && __scans) __is_skipped = 1;
      else if (__c == '*') __GRIDWALK_PUSH(int, __gridwalk_integer, __integer);
    }
    char __c = *__from, __lower = __c | ' ';
    if (!__c) continue;
    int __is_integer = __c == 'd' || __c == 'i' || __c == 'o' || __c == 'u' || __lower == 'x';
    int __is_real = __lower == 'a' || (__lower >= 'e' && __lower <= 'g');
    int __is_wide = __longs || (__is_size && __a->__all);
    if (__c == '%' || __is_skipped) {
    } else if (__scans) {
      const struct __gridwalk_argument* __target = __gridwalk_take(__a, __gridwalk_integer);
      if (__target->__target_size) __is_wide = 0;
      *(int*)__list = __target->__integer, __list += sizeof(int);
    } else if (__is_real && __longs > 1) __GRIDWALK_PUSH(long double, __gridwalk_long_double, __long_number);
    else if (__is_real) __GRIDWALK_PUSH(double, __gridwalk_double, __number);
    else if (__is_integer && __is_wide) __GRIDWALK_PUSH(long long, __gridwalk_integer, __integer);
    else __GRIDWALK_PUSH(int, __gridwalk_integer, __integer);

    if (__is_integer && __is_wide) *__to++ = 'l', *__to++ = 'l';
    else if (!__is_integer && __longs) *__to++ = __longs > 1 ? 'L' : 'l';
    *__to++ = *__from++;
    if (__c == '[' && __scans) {  // a set of characters, which may begin with ] and may hold %
      if (*__from == '^') *__to++ = *__from++;
      do *__to++ = *__from; while (*__from && *++__from && *__from != ']');
    }
  }
}

// Each defines __gridwalk_NAME, which takes typed arguments, and __gridwalk_vNAME, which takes a
// va_list. Nothing is known of that one's types, so only its format changes: %ld has 64 bits.
#define __GRIDWALK_SPREAD(...) __VA_ARGS__
#define __GRIDWALK_CONVERT(__scans, __all, __count)                        \
  struct __gridwalk_arguments __a = {__all, __count};                      \
  __SIZE_TYPE__ __size = __builtin_strlen(__format) + 1;                   \
  char* __to = (char*)__builtin_alloca(2 * __size);                        \
  char* __list = (char*)__builtin_alloca_with_align(16 * __size, 128);     \
  __gridwalk_convert(__scans, __format, &__a, __to, __list)
#define __GRIDWALK_DEFINE(__name, __scans, __parameters, __passed)                                 \
  static inline __attribute__((__noinline__)) int __gridwalk_##__name(                             \
      __GRIDWALK_SPREAD __parameters const char* __format, int __count,                            \
      const struct __gridwalk_argument* __all) {                                                   \
    if (!__count && !__scans) return __name(__GRIDWALK_SPREAD __passed __format);                  \
    __GRIDWALK_CONVERT(__scans, __all, __count);                                                   \
    return v##__name(__GRIDWALK_SPREAD __passed __to, (__builtin_va_list)__list);                  \
  }                                                                                                \
  static inline __attribute__((__noinline__)) int __gridwalk_v##__name(                            \
      __GRIDWALK_SPREAD __parameters const char* __format, __builtin_va_list __given) {            \
    __GRIDWALK_CONVERT(__scans, 0, 0);                                                             \
    return v##__name(__GRIDWALK_SPREAD __passed __to, __given);                                    \
  }

// The family: each name, whether it scans, and the parameters that come before its format.
#define __GRIDWALK_FAMILY(__each)                                   \
  __each(printf, 0, (), ())                                         \
  __each(fprintf, 0, (FILE* __f,), (__f,))                          \
  __each(sprintf, 0, (char* __s,), (__s,))                          \
  __each(snprintf, 0, (char* __s, __SIZE_TYPE__ __n,), (__s, __n,)) \
  __each(scanf, 1, (), ())                                          \
  __each(fscanf, 1, (FILE* __f,), (__f,))                           \
  __each(sscanf, 1, (const char* __s,), (__s,))
__GRIDWALK_FAMILY(__GRIDWALK_DEFINE)
