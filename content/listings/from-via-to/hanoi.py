def move(disk, from_, to):
    print(disk, from_, to)


# @show
def hanoi(n, from_, via, to):  # @entry
    if n == 1:
        move(1, from_, to)  # @base
        return

    hanoi(n - 1, from_, to, via)  # @clear
    move(n, from_, to)  # @largest
    hanoi(n - 1, via, from_, to)  # @restack
# @hide


hanoi(int(input()), "A", "B", "C")
