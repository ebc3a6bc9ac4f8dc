def hanoi(n, from_, to, via):
    if n == 1:
        print(from_, to)
        return
    # {clear}

    print(from_, to)
    # {restack}


n = int(input())
print(2**n - 1)
if n <= 20:
    hanoi(n, 1, 3, 2)
