import java.util.Scanner;

public class Hanoi {
  void move(int disk, char from, char to) {
    System.out.println(disk + " " + from + " " + to);
  }

  // @show
  void hanoi(int n, char from, char to, char via) { // @entry
    if (n == 1) { // @test
      move(1, from, to); // @base
      return;
    }
    hanoi(n, from, via, to); // @clear
    move(n, from, to); // @largest
    hanoi(n - 1, via, to, from); // @restack
  }
  // @hide

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    new Hanoi().hanoi(n, 'A', 'C', 'B');
  }
}
