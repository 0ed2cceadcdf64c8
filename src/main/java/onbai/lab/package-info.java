/** The live lab: a drawing of the running system, and students' runs of experiments, which wait in the job queue. */
package onbai.lab;
