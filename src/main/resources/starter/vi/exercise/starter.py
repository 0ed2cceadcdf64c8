def twice(n):
    return None
