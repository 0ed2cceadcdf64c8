package onbai.lab.experiments;

import onbai.platform.metrics.Figures;

/** A replica as it last announced itself. */
public record Peer(String name, Figures.Traffic traffic, Figures.Pool pool) {}
