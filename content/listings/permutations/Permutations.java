import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

public class Permutations {
  static int n, k;

  // @show
  static List<Integer> picked = new ArrayList<>();
  static void pick() { // @entry
    if (picked.size() == k) { print(); return; } // @print
    for (int value : unusedValues()) {
      picked.add(value); // @choose
      pick(); // @call
      picked.remove(picked.size() - 1); // @undo
    }
  }
  // @hide

  static int[] unusedValues() {
    return IntStream.rangeClosed(1, n).filter(value -> !picked.contains(value)).toArray();
  }

  static void print() {
    System.out.println(String.join(" ", picked.stream().map(String::valueOf).toList()));
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    k = in.nextInt();
    pick();
  }
}
