/** Runs the hot paths once before a replica says that it is ready. */
package onbai.operating.warmup;
