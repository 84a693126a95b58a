// Templates include this and never use it, and the library's own refuses to be included at all.
#pragma once
typedef int jmp_buf[1];
int setjmp(jmp_buf);
void longjmp(jmp_buf, int);
