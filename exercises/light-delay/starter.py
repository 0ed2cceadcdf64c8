def light_seconds(km):
    return 0
