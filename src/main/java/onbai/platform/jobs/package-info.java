/**
 * A job queue in PostgreSQL. A feature enqueues through {@link onbai.platform.jobs.Jobs} and declares one
 * {@link onbai.platform.jobs.JobHandler} bean for each kind. A job runs at least once, on any replica.
 *
 * <p>Tables: job.
 */
package onbai.platform.jobs;
