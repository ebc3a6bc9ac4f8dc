#include <algorithm>
#include <iostream>
#include <vector>

int n;
std::size_t k;

std::vector<int> unusedValues();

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
  for (int value : unusedValues()) {
    picked.push_back(value); // @choose
    pick(); // @call
    picked.pop_back(); // @undo
  }
}
// @hide

std::vector<int> unusedValues() {
  std::vector<int> values;
  for (int value = 1; value <= n; value++) {
    if (std::count(picked.begin(), picked.end(), value) == 0) values.push_back(value);
  }
  return values;
}

int main() {
  std::cin >> n >> k;
  pick();
}
