/**
 * Certificates of completion, which anyone who has the address can verify.
 *
 * <p>Tables: certificate.
 */
package onbai.learning.certificates;
