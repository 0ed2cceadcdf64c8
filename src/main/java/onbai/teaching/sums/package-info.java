/** Working through a large class: in batches, and in parts whose sums are kept until a student in them changes. */
package onbai.teaching.sums;
