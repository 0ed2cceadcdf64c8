package onbai.teaching.analysis;

import java.util.ArrayList;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.learning.regrade.Rejudge;

/** What a regrade would change. It counts all the answers, and lists the first hundred. */
public final class Preview {
    static final int MOST_LISTED = 100;

    public record Change(long student, String answer, boolean inCheckpoint, double before, double after) {}

    private final LiveItem item;
    private final List<Change> listed = new ArrayList<>();
    private int raised;
    private int lowered;

    Preview(LiveItem item) {
        this.item = item;
    }

    void add(Given given) {
        given.rejudge(item).ifPresent(finding -> {
            if (finding.isRaise()) {
                raised += given.accounts().size();
            } else {
                lowered += given.accounts().size();
            }
            Rejudge.Recorded was = finding.recorded();
            given.accounts().stream()
                    .limit(MOST_LISTED - listed.size())
                    .forEach(student -> listed.add(new Change(
                            student,
                            given.inWords(),
                            was.inCheckpoint(),
                            was.score(),
                            finding.now().score())));
        });
    }

    public int raised() {
        return raised;
    }

    public int lowered() {
        return lowered;
    }

    public int changes() {
        return raised + lowered;
    }

    List<Change> listed() {
        return listed;
    }
}
