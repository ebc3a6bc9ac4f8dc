#include <iostream>

void move(int disk, char from, char to) {
  std::cout << disk << ' ' << from << ' ' << to << '\n';
}

// @show
void adjacent(int n, char from, char to, char via) { // @entry
  if (n > 1) adjacent(n - 1, from, to, via); // @clear
  move(n, from, via); // @halfway
  if (n > 1) adjacent(n - 1, to, from, via); // @back
  move(n, via, to); // @onward
  if (n > 1) adjacent(n - 1, from, to, via); // @restack
}
// @hide

int main() {
  int n;
  std::cin >> n;
  adjacent(n, 'A', 'C', 'B');
}
