def move(disk, from_, to):
    print(disk, from_, to)


# @show
def adjacent(n, from_, to, via):  # @entry
    if n > 1: adjacent(n - 1, from_, to, via)  # @clear
    move(n, from_, via)  # @halfway
    if n > 1: adjacent(n - 1, to, from_, via)  # @back
    move(n, via, to)  # @onward
    if n > 1: adjacent(n - 1, from_, to, via)  # @restack
# @hide


n = int(input())
adjacent(n, "A", "C", "B")
