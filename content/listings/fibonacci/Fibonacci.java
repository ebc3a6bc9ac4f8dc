import java.util.Scanner;

public class Fibonacci {
  // @show
  static long fib(int n) { // @entry
    if (n < 2) {
      return n; // @base
    }
    long left = fib(n - 1); // @left
    long right = fib(n - 2); // @right
    return left + right; // @add
  } // n ≤ 92
  // @hide

  public static void main(String[] args) {
    System.out.println(fib(new Scanner(System.in).nextInt()));
  }
}
