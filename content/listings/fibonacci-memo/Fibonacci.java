import java.util.Scanner;

public class Fibonacci {
  // @show
  static Long[] memo = new Long[93];
  static long fib(int n) { // @entry
    if (n < 2) return n; // @base
    if (memo[n] != null) return memo[n]; // @hit
    long left = fib(n - 1); // @left
    long right = fib(n - 2); // @right
    memo[n] = left + right; // @add
    return memo[n];
  } // n ≤ 92
  // @hide

  public static void main(String[] args) {
    System.out.println(fib(new Scanner(System.in).nextInt()));
  }
}
