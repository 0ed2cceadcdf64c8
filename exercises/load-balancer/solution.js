class LoadBalancer {
  constructor(servers, fall, rise) {
    this.servers = servers;
    this.fall = fall;
    this.rise = rise;
    // A streak counts the checks in a row that disagree with a server's state.
    this.states = new Map(servers.map((server) => [server, { up: true, streak: 0 }]));
    this.next = 0;
  }

  report(server, ok) {
    const state = this.states.get(server);
    state.streak = ok === state.up ? 0 : state.streak + 1;
    if (state.streak === (ok ? this.rise : this.fall)) this.states.set(server, { up: ok, streak: 0 });
  }

  pick() {
    // A full turn that finds nothing ends where it began.
    for (let tried = 0; tried < this.servers.length; tried++) {
      const server = this.servers[this.next];
      this.next = (this.next + 1) % this.servers.length;
      if (this.states.get(server).up) return server;
    }
    return null;
  }

  healthy() {
    return this.servers.filter((server) => this.states.get(server).up);
  }
}
