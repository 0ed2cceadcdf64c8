package onbai.report;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import onbai.platform.web.Paging;
import onbai.progress.Work;

/** What a student's page shows. */
public record StudentView(
        Student student,
        List<GradedWork.Line> work,
        Map<Work, List<WorkHistory.Event>> history,
        Paging paging,
        List<Attempts.Line> attempts,
        DateTimeFormatter times) {

    public List<WorkHistory.Event> events(GradedWork.Line line) {
        return history.getOrDefault(line.work(), List.of());
    }

    public String time(Instant at) {
        return times.format(at);
    }
}
