n = int(input())
queens = []


def safe_columns(row):
    return [
        col
        for col in range(n)
        if all(abs(queens[r] - col) not in (0, row - r) for r in range(row))
    ]


# @show
def place(row):  # @entry
    if row == n:
        return 1  # @base
    total = 0
    for col in safe_columns(row):
        queens.append(col)  # @choose
        total += place(row + 1)  # @call
        queens.pop()  # @undo
    return total  # @sum
# @hide


print(place(0))
