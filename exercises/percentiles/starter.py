class Latencies:
    def __init__(self, window):
        pass

    def record(self, samples):
        pass

    def percentile(self, p):
        return None

    def mean(self):
        return None
