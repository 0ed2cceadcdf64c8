import math


def light_seconds(km):
    return math.ceil(km / 300_000)
