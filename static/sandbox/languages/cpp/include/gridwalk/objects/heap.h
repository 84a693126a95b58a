// The program's side of the heap check; heap.js has the idea. The build compiles this to heap.o.
#include <stddef.h>

extern "C" {
size_t __gridwalk_padded(size_t size);
void __gridwalk_watch(void* block, size_t size, const char* file, int line);
bool __gridwalk_unwatch(void* block); // are any still watched?
void __real_free(void* block);
void* __real_realloc(void* block, size_t size);

// A linked list may have millions of blocks, so only a run's first allocations pay for the check.
static int left_to_watch = 50'000;
static bool is_watching;

void __wrap_free(void* block) {
  if (is_watching) is_watching = __gridwalk_unwatch(block);
  __real_free(block);
}

void* __wrap_realloc(void* block, size_t size) {
  if (is_watching) is_watching = __gridwalk_unwatch(block);
  return __real_realloc(block, size);
}

void* __gridwalk_realloc(const char* file, int line, void* old, size_t size) {
  if (!left_to_watch) return __wrap_realloc(old, size);
  left_to_watch--;
  void* block = __wrap_realloc(old, __gridwalk_padded(size));
  if (block) __gridwalk_watch(block, size, file, line);
  is_watching = true;
  return block;
}

void* __gridwalk_malloc(const char* file, int line, size_t size) {
  return __gridwalk_realloc(file, line, nullptr, size);
}

void* __gridwalk_calloc(const char* file, int line, size_t count, size_t size) {
  if (__builtin_mul_overflow(count, size, &size)) return nullptr;
  void* block = __gridwalk_malloc(file, line, size);
  return block ? __builtin_memset(block, 0, size) : nullptr;
}
}
