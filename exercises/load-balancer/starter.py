class LoadBalancer:
    def __init__(self, servers, fall, rise):
        pass

    def report(self, server, ok):
        pass

    def pick(self):
        return None

    def healthy(self):
        return []
