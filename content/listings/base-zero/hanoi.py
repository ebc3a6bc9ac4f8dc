def move(disk, from_, to):
    print(disk, from_, to)


# @show
def hanoi(n, from_, to, via):  # @entry
    if n == 0:
        return

    hanoi(n - 1, from_, via, to)  # @clear
    move(n, from_, to)  # @largest
    hanoi(n - 1, via, to, from_)  # @restack
# @hide


hanoi(int(input()), "A", "C", "B")
