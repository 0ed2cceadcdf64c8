class LoadBalancer:
    def __init__(self, servers, fall, rise):
        self.servers = servers
        self.fall = fall
        self.rise = rise
        self.up = dict.fromkeys(servers, True)
        # Checks in a row that disagree with a server's state.
        self.streaks = dict.fromkeys(servers, 0)
        self.next = 0

    def report(self, server, ok):
        self.streaks[server] = 0 if ok == self.up[server] else self.streaks[server] + 1
        if self.streaks[server] == (self.rise if ok else self.fall):
            self.up[server] = ok
            self.streaks[server] = 0

    def pick(self):
        # A full turn that finds nothing ends where it began.
        for _ in self.servers:
            server = self.servers[self.next]
            self.next = (self.next + 1) % len(self.servers)
            if self.up[server]:
                return server
        return None

    def healthy(self):
        return [server for server in self.servers if self.up[server]]
