def move(disk, from_, to):
    print(disk, from_, to)


def after(peg):
    return {"A": "B", "B": "C", "C": "A"}[peg]


# @show
def cyclic(n, from_, to, via):  # @entry
    if to == after(from_):
        if n > 1: cyclic(n - 1, from_, via, to)  # @near.clear
        move(n, from_, to)  # @near.hop
        if n > 1: cyclic(n - 1, via, to, from_)  # @near.restack
    else:
        if n > 1: cyclic(n - 1, from_, to, via)  # @clear
        move(n, from_, via)  # @halfway
        if n > 1: cyclic(n - 1, to, from_, via)  # @back
        move(n, via, to)  # @onward
        if n > 1: cyclic(n - 1, from_, to, via)  # @restack
# @hide


n = int(input())
cyclic(n, "A", "C", "B")
