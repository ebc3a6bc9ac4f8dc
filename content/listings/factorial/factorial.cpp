#include <iostream>

// @show
long long factorial(int n) { // @entry
  if (n <= 1) {
    return 1; // @base
  }
  long long smaller = factorial(n - 1); // @smaller
  return n * smaller; // @multiply
} // n ≤ 20
// @hide

int main() {
  int n;
  std::cin >> n;
  std::cout << factorial(n) << '\n';
}
