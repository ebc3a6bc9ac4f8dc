import java.util.Scanner;

public class Hanoi {
  void move(int disk, char from, char to) {
    System.out.println(disk + " " + from + " " + to);
  }

  // @show
  void adjacent(int n, char from, char to, char via) { // @entry
    if (n > 1) adjacent(n - 1, from, to, via); // @clear
    move(n, from, via); // @halfway
    if (n > 1) adjacent(n - 1, to, from, via); // @back
    move(n, via, to); // @onward
    if (n > 1) adjacent(n - 1, from, to, via); // @restack
  }
  // @hide

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    new Hanoi().adjacent(n, 'A', 'C', 'B');
  }
}
