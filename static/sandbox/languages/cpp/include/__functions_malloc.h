// The C library declares malloc here. See gridwalk/allocation.h.
#ifndef __GRIDWALK_MALLOC
#define __GRIDWALK_MALLOC
#include_next <__functions_malloc.h>
#include <gridwalk/allocation.h>
#ifdef __cplusplus
extern "C++" {
inline void* malloc(size_t __size, __GRIDWALK_CALLER) __GRIDWALK_PREFERRED {
  return __gridwalk_malloc(__at.__file, __at.__line, __size);
}
inline void* calloc(size_t __count, size_t __size, __GRIDWALK_CALLER) __GRIDWALK_PREFERRED {
  return __gridwalk_calloc(__at.__file, __at.__line, __count, __size);
}
inline void* realloc(void* __old, size_t __size, __GRIDWALK_CALLER) __GRIDWALK_PREFERRED {
  return __gridwalk_realloc(__at.__file, __at.__line, __old, __size);
}
}
#elif !defined(__GRIDWALK_PLAIN_MALLOC)
#define malloc(...) __gridwalk_malloc(__FILE__, __LINE__, __VA_ARGS__)
#define calloc(...) __gridwalk_calloc(__FILE__, __LINE__, __VA_ARGS__)
#define realloc(...) __gridwalk_realloc(__FILE__, __LINE__, __VA_ARGS__)
#endif
#endif
