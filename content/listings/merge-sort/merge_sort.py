def merge(left, right):
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


# @show
def mergesort(items):  # @entry
    if len(items) < 2:
        return items  # @base

    half = len(items) // 2
    left = mergesort(items[:half])  # @left
    right = mergesort(items[half:])  # @right
    merged = merge(left, right)  # @merge
    return merged  # @return
# @hide


print(*mergesort([int(word) for word in input().split()]))
