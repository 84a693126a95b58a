// The library's <stdio.h>, with printf and scanf passing on the types of their arguments.
// gridwalk/formats.h says why.
#include_next <stdio.h>
#ifndef __GRIDWALK_STDIO_H
#define __GRIDWALK_STDIO_H
#ifdef __cplusplus
extern "C++" {
#include <gridwalk/formats.h>

// An enum class or nullptr is its value. An object, such as a string, prints as junk.
template <class _Tp, char (*)[!__is_class(_Tp)] = nullptr>
auto __gridwalk_any(_Tp& __x, int) -> decltype(__gridwalk_typed(__x)) { return __gridwalk_typed(__x); }
template <class _Tp, char (*)[!__is_class(_Tp)] = nullptr>
auto __gridwalk_any(_Tp& __x, long) -> decltype(__gridwalk_typed((long long)__x)) {
  return __gridwalk_typed((long long)__x);
}
template <class _Tp>
__gridwalk_argument __gridwalk_any(_Tp&, ...) { return __gridwalk_typed("?"); }

// A template matches better than the library's `...`, and so does a function with enable_if.
#define __GRIDWALK_OVERLOAD(__name, __scans, __parameters, __passed)                              \
  template <class... _Args>                                                                       \
  __attribute__((__noinline__)) int __name(__GRIDWALK_SPREAD __parameters const char* __format,   \
                                           _Args... __args) {                                     \
    const __gridwalk_argument __all[] = {__gridwalk_any(__args, 0)..., {}};                       \
    return __gridwalk_##__name(__GRIDWALK_SPREAD __passed __format, sizeof...(__args), __all);    \
  }                                                                                               \
  static inline int v##__name(__GRIDWALK_SPREAD __parameters const char* __format,                \
                              __builtin_va_list __list) __attribute__((__enable_if__(true, ""))) { \
    return __gridwalk_v##__name(__GRIDWALK_SPREAD __passed __format, __list);                     \
  }
__GRIDWALK_FAMILY(__GRIDWALK_OVERLOAD)
}
#elif !defined(__GRIDWALK_PLAIN_FORMATS)
#include <gridwalk/formats.h>

// C has no templates. These macros wrap each argument, of up to 64: a macro cannot call itself,
// so each __GRIDWALK_SCAN reads the text again, and each reading wraps one more.
#define __GRIDWALK_SCAN4(...) __GRIDWALK_SPREAD(__GRIDWALK_SPREAD(__GRIDWALK_SPREAD(__VA_ARGS__)))
#define __GRIDWALK_SCAN16(...) __GRIDWALK_SCAN4(__GRIDWALK_SCAN4(__GRIDWALK_SCAN4(__GRIDWALK_SCAN4(__VA_ARGS__))))
#define __GRIDWALK_SCAN64(...) __GRIDWALK_SCAN16(__GRIDWALK_SCAN16(__GRIDWALK_SCAN16(__GRIDWALK_SCAN16(__VA_ARGS__))))
#define __GRIDWALK_PARENTHESES ()
#define __GRIDWALK_AGAIN() __GRIDWALK_WRAP
#define __GRIDWALK_WRAP(__x, ...) \
  __gridwalk_typed(__x), __VA_OPT__(__GRIDWALK_AGAIN __GRIDWALK_PARENTHESES(__VA_ARGS__))
#define __GRIDWALK_ARRAY(...) \
  ((struct __gridwalk_argument[]){__VA_OPT__(__GRIDWALK_SCAN64(__GRIDWALK_WRAP(__VA_ARGS__))) {0}})
#define __GRIDWALK_PASS(__format, ...)                                              \
  __format, sizeof __GRIDWALK_ARRAY(__VA_ARGS__) / sizeof(struct __gridwalk_argument) - 1, \
      __GRIDWALK_ARRAY(__VA_ARGS__)

#define printf(...) __gridwalk_printf(__GRIDWALK_PASS(__VA_ARGS__))
#define fprintf(__f, ...) __gridwalk_fprintf(__f, __GRIDWALK_PASS(__VA_ARGS__))
#define sprintf(__s, ...) __gridwalk_sprintf(__s, __GRIDWALK_PASS(__VA_ARGS__))
#define snprintf(__s, __n, ...) __gridwalk_snprintf(__s, __n, __GRIDWALK_PASS(__VA_ARGS__))
#define scanf(...) __gridwalk_scanf(__GRIDWALK_PASS(__VA_ARGS__))
#define fscanf(__f, ...) __gridwalk_fscanf(__f, __GRIDWALK_PASS(__VA_ARGS__))
#define sscanf(__s, ...) __gridwalk_sscanf(__s, __GRIDWALK_PASS(__VA_ARGS__))
#define vprintf __gridwalk_vprintf
#define vfprintf __gridwalk_vfprintf
#define vsprintf __gridwalk_vsprintf
#define vsnprintf __gridwalk_vsnprintf
#define vscanf __gridwalk_vscanf
#define vfscanf __gridwalk_vfscanf
#define vsscanf __gridwalk_vsscanf
#endif
#endif
