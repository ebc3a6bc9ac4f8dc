import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Hanoi {
  static final Map<Character, Deque<Integer>> pegs = new HashMap<>();

  void move(char from, char to) {
    int disk = pegs.get(from).pop();
    pegs.get(to).push(disk);
    System.out.println(disk + " " + from + " " + to);
  }

  int toPark(int n) {
    return n - (int) Math.round(Math.sqrt(2 * n + 1)) + 1;
  }

  // @show
  void hanoi4(int n, char from, char to, char via, char via2) { // @four.entry
    if (n == 1) {
      move(from, to); // @four.single
      return;
    }
    int k = toPark(n);
    hanoi4(k, from, via, to, via2); // @four.park
    hanoi(n - k, from, to, via2); // @four.rest
    hanoi4(k, via, to, from, via2); // @four.unpark
  }

  void hanoi(int n, char from, char to, char via) { // @entry
    if (n == 1) {
      move(from, to); // @base
      return;
    }
    hanoi(n - 1, from, via, to); // @clear
    move(from, to); // @largest
    hanoi(n - 1, via, to, from); // @restack
  }
  // @hide

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    for (char peg = 'A'; peg <= 'D'; peg++) pegs.put(peg, new ArrayDeque<>());
    for (int disk = n; disk >= 1; disk--) pegs.get('A').push(disk);
    new Hanoi().hanoi4(n, 'A', 'D', 'B', 'C');
  }
}
