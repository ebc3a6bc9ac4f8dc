#include <iostream>
#include <map>

// @show
std::map<int, long long> memo;
long long fib(int n) { // @entry
  if (n < 2) return n; // @base
  if (memo.count(n)) return memo[n]; // @hit
  long long left = fib(n - 1); // @left
  long long right = fib(n - 2); // @right
  memo[n] = left + right; // @add
  return memo[n];
} // n ≤ 92
// @hide

int main() {
  int n;
  std::cin >> n;
  std::cout << fib(n) << '\n';
}
