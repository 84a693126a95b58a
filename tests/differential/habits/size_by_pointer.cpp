// in doubt: line 7: it may need a size_t of 64 bits
#include <bits/stdc++.h>
int main() {
  size_t used;
  std::string s = "1";
  std::stoi(s, &used);
  long long last = s.size() - 2;
}
