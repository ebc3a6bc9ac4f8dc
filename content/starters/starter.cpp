#include <iostream>

void hanoi(int n, int from, int to, int via) {
  if (n == 1) {
    std::cout << from << ' ' << to << '\n';
    return;
  }
  // {clear}

  std::cout << from << ' ' << to << '\n';
  // {restack}

}

int main() {
  int n;
  std::cin >> n;
  std::cout << (1 << n) - 1 << '\n';
  if (n <= 20) hanoi(n, 1, 3, 2);
}
