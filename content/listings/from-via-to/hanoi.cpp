#include <iostream>

void move(int disk, char from, char to) {
  std::cout << disk << ' ' << from << ' ' << to << '\n';
}

// @show
void hanoi(int n, char from, char via, char to) { // @entry
  if (n == 1) {
    move(1, from, to); // @base
    return;
  }
  hanoi(n - 1, from, to, via); // @clear
  move(n, from, to); // @largest
  hanoi(n - 1, via, from, to); // @restack
}
// @hide

int main() {
  int n;
  std::cin >> n;
  hanoi(n, 'A', 'B', 'C');
}
