// sync_with_stdio(false), as in GNU's library; in LLVM's it does nothing. cin and cout get buffers
// of their own on descriptors 0 and 1. So cin takes input that scanf then misses, and cout's text
// can come out before or after printf's. The build compiles this to streams.o.
#include <iostream>
#include <stdio.h>
#include <unistd.h>

namespace {

constexpr int GNU_BUFFER = 8191, GLIBC_BUFFER = 4096; // bytes
constexpr int GNU_DIRECT = 1024; // a text this long is written at once

class Input : public std::streambuf {
  char buffer[1 + GNU_BUFFER]; // the first is the last character of the read before, for unget

  int_type underflow() override {
    char* start = buffer + 1;
    char last = gptr() ? gptr()[-1] : 0;
    ssize_t count = read(STDIN_FILENO, start, GNU_BUFFER);
    if (count <= 0) return EOF;
    buffer[0] = last;
    setg(gptr() ? buffer : start, start, start + count);
    return traits_type::to_int_type(*start);
  }

  int_type pbackfail(int_type character) override {
    if (gptr() == eback() || character == EOF) return EOF;
    gbump(-1);
    *gptr() = character;
    return character;
  }

  std::streamsize showmanyc() override {
    off_t here = lseek(STDIN_FILENO, 0, SEEK_CUR), end = lseek(STDIN_FILENO, 0, SEEK_END);
    lseek(STDIN_FILENO, here, SEEK_SET);
    return end - here;
  }

  pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode) override {
    if (from == std::ios::cur) offset -= egptr() - gptr();
    setg(nullptr, nullptr, nullptr);
    int whence = from == std::ios::beg ? SEEK_SET : from == std::ios::cur ? SEEK_CUR : SEEK_END;
    return lseek(STDIN_FILENO, offset, whence);
  }

  pos_type seekpos(pos_type position, std::ios::openmode mode) override {
    return seekoff(position, std::ios::beg, mode);
  }
};

class Output : public std::streambuf {
  char buffer[GNU_BUFFER];

  int sync() override {
    ssize_t count = pptr() - pbase();
    setp(buffer, buffer + GNU_BUFFER);
    return !count || write(STDOUT_FILENO, buffer, count) == count ? 0 : -1;
  }

  int_type overflow(int_type character) override {
    if (sync()) return EOF;
    return character == EOF ? 0 : sputc(character);
  }

  std::streamsize xsputn(const char* text, std::streamsize count) override {
    if (count < GNU_DIRECT) return std::streambuf::xsputn(text, count);
    return sync() ? 0 : write(STDOUT_FILENO, text, count);
  }
};

// The C library here sends the first line of output at once, and has smaller buffers than glibc.
// A mix of streams would show both.
__attribute__((constructor(101))) void buffer_as_glibc() {
  static char input[GLIBC_BUFFER + 8], output[GLIBC_BUFFER + 8]; // it keeps 8 bytes for ungetc
  setvbuf(stdin, input, _IOFBF, sizeof input);
  setvbuf(stdout, output, _IOFBF, sizeof output);
}

} // namespace

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  static bool is_synced = true;
  bool was_synced = is_synced;
  if (was_synced && !wanted) {
    is_synced = false;
    fflush(stdout);
    fflush(stdin); // gives back what scanf has read ahead
    // Never deleted, since destructors may still print. The library flushes cout after them.
    std::cin.rdbuf(new Input);
    std::cout.rdbuf(new Output);
  }
  return was_synced;
}
