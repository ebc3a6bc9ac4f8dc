#include <stdio.h>

void hanoi(int n, int from, int to, int via) {
  if (n == 1) {
    printf("%d %d\n", from, to);
    return;
  }
  // {clear}

  printf("%d %d\n", from, to);
  // {restack}

}

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\n", (1 << n) - 1);
  if (n <= 20) hanoi(n, 1, 3, 2);
}
