# @show
def fib(n):  # @entry
    if n < 2:
        return n  # @base

    left = fib(n - 1)  # @left
    right = fib(n - 2)  # @right
    return left + right  # @add
# @hide


print(fib(int(input())))
