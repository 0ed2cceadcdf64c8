package onbai.learning.exercise;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import onbai.learning.runs.Run;
import onbai.platform.sandbox.Toolchain;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A student's code. */
public record Program(Toolchain toolchain, String source) {
    static final int MAX_LENGTH = 50_000;

    static Program of(@Nullable String language, @Nullable String source) {
        Toolchain toolchain = toolchain(language);
        if (source == null) {
            throw Refusal.invalid("exercise.needsSource");
        }
        String clean = CharMatcher.is('\uFEFF').trimLeadingFrom(source).replace("\r\n", "\n");
        if (clean.length() > MAX_LENGTH) {
            throw Refusal.invalid("exercise.tooLong", MAX_LENGTH);
        }
        return new Program(toolchain, clean);
    }

    static Program of(Run run) {
        return new Program(toolchain(run.input().get(0)), run.input().get(1));
    }

    /** As an answer holds it. */
    public List<String> parts() {
        return List.of(toolchain.label(), source);
    }

    static Toolchain toolchain(@Nullable String language) {
        return Toolchain.of(String.valueOf(language))
                .orElseThrow(() -> Refusal.invalid(
                        "exercise.needsLanguage",
                        Arrays.stream(Toolchain.values()).map(Toolchain::label).collect(Collectors.joining(", "))));
    }
}
