#include <cmath>
#include <iostream>
#include <map>
#include <vector>

std::map<char, std::vector<int>> pegs;

void move(char from, char to) {
  pegs[to].push_back(pegs[from].back());
  pegs[from].pop_back();
  std::cout << pegs[to].back() << ' ' << from << ' ' << to << '\n';
}

int toPark(int n) { return n - std::lround(std::sqrt(2 * n + 1)) + 1; }

void hanoi(int n, char from, char to, char via);

// @show
void hanoi4(int n, char from, char to, char via, char via2) { // @four.entry
  if (n == 1) {
    move(from, to); // @four.single
    return;
  }
  int k = toPark(n);
  hanoi4(k, from, via, to, via2); // @four.park
  hanoi(n - k, from, to, via2); // @four.rest
  hanoi4(k, via, to, from, via2); // @four.unpark
}

void hanoi(int n, char from, char to, char via) { // @entry
  if (n == 1) {
    move(from, to); // @base
    return;
  }
  hanoi(n - 1, from, via, to); // @clear
  move(from, to); // @largest
  hanoi(n - 1, via, to, from); // @restack
}
// @hide

int main() {
  int n;
  std::cin >> n;
  for (int disk = n; disk >= 1; disk--) pegs['A'].push_back(disk);
  hanoi4(n, 'A', 'D', 'B', 'C');
}
