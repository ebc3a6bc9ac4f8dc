lines = []


def hanoi(n, from_, to, via):
    if n == 1:
        lines.append(f"{from_} {to}")
        return
    hanoi(n - 1, from_, via, to)  # @clear
    lines.append(f"{from_} {to}")  # @largest
    hanoi(n - 1, via, to, from_)  # @restack


n = int(input())
lines.append(str(2**n - 1))
if n <= 20:
    hanoi(n, 1, 3, 2)
print("\n".join(lines))
