#include <iomanip>
#include <iostream>
#include <vector>

// A number, or a list of items.
struct Item {
  bool isList = false;
  double number = 0;
  std::vector<Item> children;
};

// @show
double total(const Item& item) { // @entry
  if (!item.isList) return item.number; // @base
  double result = 0;
  for (const Item& child : item.children) {
    double part = total(child); // @part
    result += part;
  }
  return result; // @sum
}
// @hide

// Skips the next character if it is `sign`.
bool skip(char sign) {
  return (std::cin >> std::ws).peek() == sign && std::cin.ignore();
}

// Reads JSON such as [1, [2, 3]].
Item readItem() {
  Item item;
  item.isList = skip('[');
  if (!item.isList) std::cin >> item.number;
  while (item.isList && std::cin && !skip(']')) {
    item.children.push_back(readItem());
    skip(',');
  }
  return item;
}

int main() {
  std::cout << std::setprecision(17) << total(readItem()) << '\n';
}
