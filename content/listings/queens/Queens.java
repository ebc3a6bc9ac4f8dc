import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Queens {
  static int n;
  static List<Integer> queens = new ArrayList<>();

  static List<Integer> safeColumns(int row) {
    List<Integer> columns = new ArrayList<>();
    for (int col = 0; col < n; col++) {
      boolean safe = true;
      for (int r = 0; r < row; r++) {
        int apart = Math.abs(queens.get(r) - col);
        if (apart == 0 || apart == row - r) safe = false;
      }
      if (safe) columns.add(col);
    }
    return columns;
  }

  // @show
  static int place(int row) { // @entry
    if (row == n) return 1; // @base
    int total = 0;
    for (int col : safeColumns(row)) {
      queens.add(col); // @choose
      total += place(row + 1); // @call
      queens.remove(queens.size() - 1); // @undo
    }
    return total; // @sum
  }
  // @hide

  public static void main(String[] args) {
    n = new Scanner(System.in).nextInt();
    System.out.println(place(0));
  }
}
