package onbai.teaching.report;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import onbai.platform.web.Paging;

/** What a student's page shows. */
public record StudentView(
        Student student,
        List<GradedWork.Line> work,
        List<WorkHistory.Event> history,
        Paging paging,
        List<StudentAnswers.Line> attempts,
        DateTimeFormatter times) {

    public List<WorkHistory.Event> events(GradedWork.Line line) {
        return history.stream()
                .filter(event -> event.work().equals(line.work()))
                .toList();
    }

    public String time(Instant at) {
        return times.format(at);
    }
}
