def move(disk, from_, to):
    print(disk, from_, to)


# @show
def hanoi(n, from_, to, via):  # @entry
    if n == 1:  # @test
        move(1, from_, to)  # @base
        return

    hanoi(n - 1, from_, via, to)  # @clear
    move(n, from_, to)  # @largest
    hanoi(n - 1, from_, via, to)  # @restack
# @hide


hanoi(int(input()), "A", "C", "B")
