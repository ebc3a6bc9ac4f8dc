import json


# @show
def total(item):  # @entry
    if not isinstance(item, list):
        return item  # @base

    result = 0
    for child in item:
        part = total(child)  # @part
        result += part
    return result  # @sum
# @hide


print(total(json.loads(input())))
