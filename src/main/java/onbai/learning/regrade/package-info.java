/** Judging answers again, after a key was mended or a spelling accepted. */
package onbai.learning.regrade;
