#include <iostream>

void move(int disk, char from, char to) {
  std::cout << disk << ' ' << from << ' ' << to << '\n';
}

char after(char peg) { return peg == 'C' ? 'A' : peg + 1; }

// @show
void cyclic(int n, char from, char to, char via) { // @entry
  if (to == after(from)) {
    if (n > 1) cyclic(n - 1, from, via, to); // @near.clear
    move(n, from, to); // @near.hop
    if (n > 1) cyclic(n - 1, via, to, from); // @near.restack
  } else {
    if (n > 1) cyclic(n - 1, from, to, via); // @clear
    move(n, from, via); // @halfway
    if (n > 1) cyclic(n - 1, to, from, via); // @back
    move(n, via, to); // @onward
    if (n > 1) cyclic(n - 1, from, to, via); // @restack
  }
}
// @hide

int main() {
  int n;
  std::cin >> n;
  cyclic(n, 'A', 'C', 'B');
}
