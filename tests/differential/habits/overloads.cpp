// in doubt: line 3: it may need a long of 64 bits
void f(long) {}
void f(long long) {}
int main() {}
