def days_in(year):
    return 0
