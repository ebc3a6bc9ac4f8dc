#include <iostream>

// @show
long long fib(int n) { // @entry
  if (n < 2) {
    return n; // @base
  }
  long long left = fib(n - 1); // @left
  long long right = fib(n - 2); // @right
  return left + right; // @add
} // n ≤ 92
// @hide

int main() {
  int n;
  std::cin >> n;
  std::cout << fib(n) << '\n';
}
