#include <algorithm>
#include <iostream>
#include <vector>

using List = std::vector<int>;

List merge(const List& left, const List& right) {
  List merged(left.size() + right.size());
  std::merge(left.begin(), left.end(), right.begin(), right.end(), merged.begin());
  return merged;
}

// @show
List mergesort(const List& items) { // @entry
  if (items.size() < 2) return items; // @base
  auto half = items.begin() + items.size() / 2;
  List left = mergesort({items.begin(), half}); // @left
  List right = mergesort({half, items.end()}); // @right
  List merged = merge(left, right); // @merge
  return merged; // @return
}
// @hide

int main() {
  List items;
  for (int item; std::cin >> item;) items.push_back(item);
  const char* separator = "";
  for (int item : mergesort(items)) {
    std::cout << separator << item;
    separator = " ";
  }
  std::cout << '\n';
}
