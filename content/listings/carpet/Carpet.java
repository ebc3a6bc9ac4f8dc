import java.util.Arrays;
import java.util.Scanner;

public class Carpet {
  static char[][] grid;

  static void fill(int x, int y) {
    grid[y][x] = '#';
  }

  // @show
  static void carpet(int x, int y, int size) { // @entry
    if (size == 1) { fill(x, y); return; } // @fill
    int third = size / 3;
    for (int dy = 0; dy < size; dy += third)
      for (int dx = 0; dx < size; dx += third)
        if (dx != third || dy != third)
          carpet(x + dx, y + dy, third); // @smaller
  }
  // @hide

  public static void main(String[] args) {
    int side = (int) Math.pow(3, new Scanner(System.in).nextInt());
    grid = new char[side][side];
    for (char[] row : grid) Arrays.fill(row, '.');
    carpet(0, 0, side);
    for (char[] row : grid) System.out.println(row);
  }
}
