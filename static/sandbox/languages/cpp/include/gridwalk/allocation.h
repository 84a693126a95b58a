// Read before every program. It tells the heap check (heap.js) the line of each `new T[n]`;
// __functions_malloc.h does the same for malloc.
#ifndef __GRIDWALK_ALLOCATION
#define __GRIDWALK_ALLOCATION
#ifdef __cplusplus
extern "C" {
#endif
// In gridwalk/objects/heap.h. Each acts as the function that it is named after.
void* __gridwalk_malloc(const char* __file, int __line, __SIZE_TYPE__ __size);
void* __gridwalk_calloc(const char* __file, int __line, __SIZE_TYPE__ __count, __SIZE_TYPE__ __size);
void* __gridwalk_realloc(const char* __file, int __line, void* __old, __SIZE_TYPE__ __size);
#ifdef __cplusplus
}

struct __gridwalk_place {
  const char* __file;
  int __line;
  __gridwalk_place(const char* __f, int __l) : __file(__f), __line(__l) {}
};

// A last parameter that no caller gives. Such an overload would tie with the usual function, but
// clang prefers one that has `enable_if`.
#define __GRIDWALK_CALLER __gridwalk_place __at = __gridwalk_place(__builtin_FILE(), __builtin_LINE())
#define __GRIDWALK_PREFERRED __attribute__((__enable_if__(true, "")))

#if __cplusplus < 202002L // a constant expression may use only the usual operator
inline void* operator new[](__SIZE_TYPE__ __size, __GRIDWALK_CALLER) __GRIDWALK_PREFERRED {
  void* __block = __gridwalk_malloc(__at.__file, __at.__line, __size);
  return __block ? __block : ::operator new(__size); // which throws
}
#endif
#endif
#endif
