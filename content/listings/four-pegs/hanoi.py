pegs = {"A": [], "B": [], "C": [], "D": []}


def move(from_, to):
    disk = pegs[from_].pop()
    pegs[to].append(disk)
    print(disk, from_, to)


def to_park(n):
    return n - round((2 * n + 1) ** 0.5) + 1


# @show
def hanoi4(n, from_, to, via, via2):  # @four.entry
    if n == 1:
        move(from_, to)  # @four.single
        return
    k = to_park(n)
    hanoi4(k, from_, via, to, via2)  # @four.park
    hanoi(n - k, from_, to, via2)  # @four.rest
    hanoi4(k, via, to, from_, via2)  # @four.unpark


def hanoi(n, from_, to, via):  # @entry
    if n == 1:
        move(from_, to)  # @base
        return
    hanoi(n - 1, from_, via, to)  # @clear
    move(from_, to)  # @largest
    hanoi(n - 1, via, to, from_)  # @restack
# @hide


n = int(input())
pegs["A"] = list(range(n, 0, -1))
hanoi4(n, "A", "D", "B", "C")
