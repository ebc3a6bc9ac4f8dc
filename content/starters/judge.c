#include <stdio.h>

void print_count(int n) {
  int digits[32] = {1}, length = 1;
  for (int i = 0; i < n; i++) {
    int carry = 0;
    for (int d = 0; d < length; d++) {
      int sum = 2 * digits[d] + carry;
      digits[d] = sum % 10;
      carry = sum / 10;
    }
    if (carry > 0) digits[length++] = carry;
  }
  digits[0] -= 1;
  for (int d = length - 1; d >= 0; d--) printf("%d", digits[d]);
  printf("\n");
}

void hanoi(int n, int from, int to, int via) {
  if (n == 1) {
    printf("%d %d\n", from, to);
    return;
  }
  hanoi(n - 1, from, via, to);
  printf("%d %d\n", from, to);
  hanoi(n - 1, via, to, from);
}

int main(void) {
  int n;
  scanf("%d", &n);
  print_count(n);
  if (n <= 20) hanoi(n, 1, 3, 2);
}
