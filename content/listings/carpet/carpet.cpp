#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> grid;

void fill(int x, int y) {
  grid[y][x] = '#';
}

// @show
void carpet(int x, int y, int size) { // @entry
  if (size == 1) { fill(x, y); return; } // @fill
  int third = size / 3;
  for (int dy = 0; dy < size; dy += third)
    for (int dx = 0; dx < size; dx += third)
      if (dx != third || dy != third)
        carpet(x + dx, y + dy, third); // @smaller
}
// @hide

int main() {
  int n, side = 1;
  std::cin >> n;
  for (int i = 0; i < n; i++) side *= 3;
  grid.assign(side, std::string(side, '.'));
  carpet(0, 0, side);
  for (const auto& row : grid) std::cout << row << '\n';
}
