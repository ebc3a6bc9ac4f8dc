#include <iostream>
#include <vector>

void printCount(int n) {
  std::vector<int> digits = {1};
  for (int i = 0; i < n; i++) {
    int carry = 0;
    for (int& digit : digits) {
      int sum = 2 * digit + carry;
      digit = sum % 10;
      carry = sum / 10;
    }
    if (carry > 0) digits.push_back(carry);
  }
  digits[0] -= 1;
  for (int i = digits.size() - 1; i >= 0; i--) std::cout << digits[i];
  std::cout << '\n';
}

void hanoi(int n, int from, int to, int via) {
  if (n == 1) {
    std::cout << from << ' ' << to << '\n';
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  std::cout << from << ' ' << to << '\n'; // @largest
  hanoi(n - 1, via, to, from); // @restack
}

int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cin >> n;
  printCount(n);
  if (n <= 20) hanoi(n, 1, 3, 2);
}
