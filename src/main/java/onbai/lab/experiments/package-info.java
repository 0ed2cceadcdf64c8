/**
 * The lab's experiments. Each run gets a {@code Bench} with its own keys, rows and connections, so the bad strategies
 * here never touch real data.
 *
 * <p>Tables: lab_row.
 */
package onbai.lab.experiments;
