package onbai.operating.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import onbai.core.scheduling.Fitter;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.ReviewLog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fit", description = "Fit the scheduler's 21 parameters to a review log, with no database.")
final class FitCommand implements Callable<Integer> {

    @Parameters(paramLabel = "LOG.csv", description = "With the columns card_id, review_time and review_rating.")
    Path file;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    boolean json;

    @Option(names = "--hold-out", description = "Fit on the oldest 80%% of the log, and score on the rest.")
    boolean holdOut;

    private record Result(Fsrs model, int reviews, long scored, double logLoss, double defaultLogLoss) {}

    @Override
    public Integer call() throws IOException {
        List<ReviewLog.Review> reviews = ReviewLogFile.read(file);
        ReviewLog log = ReviewLog.of(reviews);
        Fsrs fitted = Fitter.fit(holdOut ? log.oldest(Fitter.TRAINING_SHARE) : log, Fsrs.DEFAULT);
        double skipped = holdOut ? Fitter.TRAINING_SHARE : 0;
        var result = new Result(
                fitted,
                reviews.size(),
                log.scoredAfter(skipped),
                log.logLossAfter(skipped, fitted),
                log.logLossAfter(skipped, Fsrs.DEFAULT));
        System.out.println(json ? asJson(result) : asText(result));
        return Main.DONE;
    }

    private static String asText(Result result) {
        String score = result.scored() == 0
                ? "No card was reviewed again on a later day, so there is nothing to score."
                : String.format(
                        Locale.ROOT,
                        "Log loss %.4f on %d of %d reviews; the defaults give %.4f.",
                        result.logLoss(),
                        result.scored(),
                        result.reviews(),
                        result.defaultLogLoss());
        return Arrays.toString(result.model().parameters()) + "\n" + score;
    }

    /** It holds only numbers, and loading a JSON library would add a fifth to the command's time. */
    private static String asJson(Result result) {
        String losses = ",\"logLoss\":%s,\"defaultLogLoss\":%s".formatted(result.logLoss(), result.defaultLogLoss());
        return "{\"parameters\":%s,\"reviews\":%s,\"scored\":%s%s}"
                .formatted(
                        Arrays.toString(result.model().parameters()).replace(" ", ""),
                        result.reviews(),
                        result.scored(),
                        result.scored() > 0 ? losses : "");
    }
}
