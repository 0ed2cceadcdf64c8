package onbai.platform.mail;

import onbai.platform.jobs.JobHandler;

/** A job that sends mail. */
public interface MailJob<T> extends JobHandler<T> {

    /** About an hour and a half, which outlasts greylisting. */
    @Override
    default int mostTries() {
        return 8;
    }
}
