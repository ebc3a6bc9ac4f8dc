# @show
def factorial(n):  # @entry
    if n <= 1:
        return 1  # @base

    smaller = factorial(n - 1)  # @smaller
    return n * smaller  # @multiply
# @hide


print(factorial(int(input())))
