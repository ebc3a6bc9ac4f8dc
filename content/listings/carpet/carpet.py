side = 3 ** int(input())
grid = [["."] * side for _ in range(side)]


def fill(x, y):
    grid[y][x] = "#"


# @show
def carpet(x, y, size):  # @entry
    if size == 1:
        fill(x, y)  # @fill
        return
    third = size // 3
    for dy in range(0, size, third):
        for dx in range(0, size, third):
            if dx != third or dy != third:
                carpet(x + dx, y + dy, third)  # @smaller
# @hide


carpet(0, 0, side)
for row in grid:
    print("".join(row))
