# @show
memo = {}

def fib(n):  # @entry
    if n < 2: return n  # @base
    if n in memo: return memo[n]  # @hit
    left = fib(n - 1)  # @left
    right = fib(n - 2)  # @right
    memo[n] = left + right  # @add
    return memo[n]
# @hide


print(fib(int(input())))
