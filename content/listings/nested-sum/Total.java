import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Total {
  // A number, or a list of items.
  static class Item {
    boolean isList;
    double number;
    List<Item> children = new ArrayList<>();
  }

  // @show
  static double total(Item item) { // @entry
    if (!item.isList) return item.number; // @base
    double result = 0;
    for (Item child : item.children) {
      double part = total(child); // @part
      result += part;
    }
    return result; // @sum
  }
  // @hide

  static Item readItem(Scanner tokens) {
    Item item = new Item();
    String token = tokens.next();
    item.isList = token.equals("[");
    if (item.isList) {
      while (!tokens.hasNext("]")) item.children.add(readItem(tokens));
      tokens.next();
    } else {
      item.number = Double.parseDouble(token);
    }
    return item;
  }

  // Reads JSON such as [1, [2, 3]].
  public static void main(String[] args) {
    String json = new Scanner(System.in).nextLine();
    Scanner tokens = new Scanner(json.replace(",", " ").replace("[", " [ ").replace("]", " ] "));
    BigDecimal result = BigDecimal.valueOf(total(readItem(tokens)));
    System.out.println(result.stripTrailingZeros().toPlainString());
  }
}
