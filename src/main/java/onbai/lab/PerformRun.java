package onbai.lab;

import jakarta.inject.Singleton;
import java.util.UUID;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.lab.experiments.Findings;
import onbai.lab.experiments.Laboratory;
import onbai.learning.record.Marks;
import onbai.learning.record.Standings;
import onbai.learning.record.Work;
import onbai.platform.jobs.JobHandler;

/** Takes a run from the queue, and marks its item as done. */
@Singleton
class PerformRun implements JobHandler<PerformRun.Order> {

    static final String KIND = "lab";

    record Order(UUID run, long course) {}

    private final Laboratory laboratory;
    private final Runs runs;
    private final Catalog catalog;
    private final Marks marks;
    private final Standings standings;

    PerformRun(Laboratory laboratory, Runs runs, Catalog catalog, Marks marks, Standings standings) {
        this.laboratory = laboratory;
        this.runs = runs;
        this.catalog = catalog;
        this.marks = marks;
        this.standings = standings;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Order> payloadType() {
        return Order.class;
    }

    @Override
    public int concurrency() {
        return laboratory.isOpen() ? 2 : 0;
    }

    /** The second is for a replica that died during the first. */
    @Override
    public int mostTries() {
        return 2;
    }

    @Override
    public void run(Order order) {
        Run run = runs.find(order.run()).orElse(null);
        if (run == null || run.findings() != null) {
            return;
        }
        Findings findings = laboratory.run(run.id(), run.setup());
        // Marked first, so that whoever sees the findings also sees their progress.
        catalog.find(order.course())
                .flatMap(course -> course.findItem(run.item()))
                .ifPresent(item -> markDone(run.account(), item));
        runs.finish(run.id(), findings);
    }

    void markDone(long account, LiveItem item) {
        marks.record(account, Work.of(item), 1, true);
        standings.changed(account, item.course()).await().indefinitely();
    }
}
