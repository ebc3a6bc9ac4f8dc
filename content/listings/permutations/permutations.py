n, k = map(int, input().split())


def unused_values():
    return [value for value in range(1, n + 1) if value not in picked]


# @show
picked = []
def pick():  # @entry
    if len(picked) == k:
        print(*picked)  # @print
        return
    for value in unused_values():
        picked.append(value)  # @choose
        pick()  # @call
        picked.pop()  # @undo
# @hide


pick()
