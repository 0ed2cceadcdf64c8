/**
 * The live lab: a drawing of the running system, and experiments that students run on it. A run waits in the job queue
 * and gets a {@code Bench} with its own keys, rows and connections. The bad strategies here never touch real data.
 */
package onbai.lab;
