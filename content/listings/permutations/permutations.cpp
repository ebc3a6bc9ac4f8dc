#include <algorithm>
#include <iostream>
#include <vector>

int n;
std::size_t k;

bool contains(const std::vector<int>& values, int value) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

void print(const std::vector<int>& values) {
  for (std::size_t i = 0; i < values.size(); i++) {
    std::cout << (i > 0 ? " " : "") << values[i];
  }
  std::cout << '\n';
}

// @show
std::vector<int> picked;
void pick() { // @entry
  if (picked.size() == k) return print(picked); // @print
  for (int value = 1; value <= n; value++) {
    if (contains(picked, value)) continue;
    picked.push_back(value); // @choose
    pick(); // @call
    picked.pop_back(); // @undo
  }
}
// @hide

int main() {
  std::cin >> n >> k;
  pick();
}
