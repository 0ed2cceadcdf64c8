package onbai.platform.jobs;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Names the jobs that a {@link JobHandler} runs. The name is stored with each job, and used in {@code ONBAI_JOBS}. */
@Retention(RetentionPolicy.RUNTIME)
public @interface JobKind {
    String value();
}
