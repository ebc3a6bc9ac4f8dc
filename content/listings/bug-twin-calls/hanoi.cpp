#include <iostream>

void move(int disk, char from, char to) {
  std::cout << disk << ' ' << from << ' ' << to << '\n';
}

// @show
void hanoi(int n, char from, char to, char via) { // @entry
  if (n == 1) { // @test
    move(1, from, to); // @base
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  move(n, from, to); // @largest
  hanoi(n - 1, from, via, to); // @restack
}
// @hide

int main() {
  int n;
  std::cin >> n;
  hanoi(n, 'A', 'C', 'B');
}
