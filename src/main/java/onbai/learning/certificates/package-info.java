/** Certificates of completion, which anyone who has the address can verify. */
package onbai.learning.certificates;
