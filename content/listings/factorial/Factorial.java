import java.util.Scanner;

public class Factorial {
  // @show
  static long factorial(int n) { // @entry
    if (n <= 1) {
      return 1; // @base
    }
    long smaller = factorial(n - 1); // @smaller
    return n * smaller; // @multiply
  } // n ≤ 20
  // @hide

  public static void main(String[] args) {
    System.out.println(factorial(new Scanner(System.in).nextInt()));
  }
}
