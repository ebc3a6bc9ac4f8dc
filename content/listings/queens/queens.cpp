#include <cstdlib>
#include <iostream>
#include <vector>

int n;
std::vector<int> queens;

std::vector<int> safeColumns(int row) {
  std::vector<int> columns;
  for (int col = 0; col < n; col++) {
    bool safe = true;
    for (int r = 0; r < row; r++) {
      int apart = std::abs(queens[r] - col);
      if (apart == 0 || apart == row - r) safe = false;
    }
    if (safe) columns.push_back(col);
  }
  return columns;
}

// @show
int place(int row) { // @entry
  if (row == n) return 1; // @base
  int total = 0;
  for (int col : safeColumns(row)) {
    queens.push_back(col); // @choose
    total += place(row + 1); // @call
    queens.pop_back(); // @undo
  }
  return total; // @sum
}
// @hide

int main() {
  std::cin >> n;
  std::cout << place(0) << '\n';
}
