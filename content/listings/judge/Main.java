import java.math.BigInteger;
import java.util.Scanner;

public class Main {
  static StringBuilder out = new StringBuilder();

  static void hanoi(int n, int from, int to, int via) {
    if (n == 1) {
      out.append(from + " " + to + "\n");
      return;
    }
    hanoi(n - 1, from, via, to); // @clear
    out.append(from + " " + to + "\n"); // @largest
    hanoi(n - 1, via, to, from); // @restack
  }

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    BigInteger count = BigInteger.valueOf(2).pow(n).subtract(BigInteger.ONE);
    out.append(count + "\n");
    if (n <= 20) hanoi(n, 1, 3, 2);
    System.out.print(out);
  }
}
