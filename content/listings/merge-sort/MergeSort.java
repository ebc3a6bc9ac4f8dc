import java.util.Arrays;
import java.util.Scanner;
import java.util.stream.Collectors;

public class MergeSort {
  static int[] slice(int[] items, int from, int to) {
    return Arrays.copyOfRange(items, from, to);
  }

  static int[] merge(int[] left, int[] right) {
    int[] merged = new int[left.length + right.length];
    for (int i = 0, j = 0, k = 0; k < merged.length; k++) {
      boolean fromLeft = j == right.length || (i < left.length && left[i] <= right[j]);
      merged[k] = fromLeft ? left[i++] : right[j++];
    }
    return merged;
  }

  // @show
  static int[] mergesort(int[] items) { // @entry
    if (items.length < 2) return items; // @base
    int n = items.length, half = n / 2;
    int[] left = mergesort(slice(items, 0, half)); // @left
    int[] right = mergesort(slice(items, half, n)); // @right
    int[] merged = merge(left, right); // @merge
    return merged; // @return
  }
  // @hide

  public static void main(String[] args) {
    int[] items = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
    var words = Arrays.stream(mergesort(items)).mapToObj(String::valueOf);
    System.out.println(words.collect(Collectors.joining(" ")));
  }
}
